/*
 * Sets of cells that are joined to each other (union-find). Not public.
 *
 * `links` has a number for each cell: 1 + a cell nearer to its set's root or, at a root, 1 - the
 * set's size. So all zeros puts each cell in a set of its own.
 */
#ifndef MEIRO_CORE_GENERATORS_SETS_H
#define MEIRO_CORE_GENERATORS_SETS_H

#include "core/maze.h"

static inline meiro_cell meiro_sets_root(int32_t *links, meiro_cell cell)
{
    meiro_cell root = cell;
    while (links[root] > 0)
        root = (meiro_cell)links[root] - 1;
    if (root != cell)
        links[cell] = (int32_t)root + 1;
    return root;
}

/* Makes one set of those of two cells. False if they were in one already. */
static inline bool meiro_sets_merge(int32_t *links, meiro_cell one, meiro_cell other)
{
    const meiro_cell a = meiro_sets_root(links, one), b = meiro_sets_root(links, other);
    if (a == b)
        return false;
    const meiro_cell larger = links[a] < links[b] ? a : b, smaller = a + b - larger;
    links[larger] += links[smaller] - 1;
    links[smaller] = (int32_t)larger + 1;
    return true;
}

#endif
