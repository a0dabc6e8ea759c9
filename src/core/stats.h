/* Counts that describe a maze's texture, and a rating of its difficulty. */
#ifndef MEIRO_CORE_STATS_H
#define MEIRO_CORE_STATS_H

#include "core/solve.h"

typedef struct meiro_stats {
    uint32_t cells;       /* those that are not rock */
    uint32_t passages;    /* open faces, each counted once */
    uint32_t shafts;      /* the vertical passages */
    uint32_t dead_ends;   /* cells with one open face */
    uint32_t junctions;   /* cells with three or more */
    uint32_t loops;       /* passages that could be closed without cutting any cell off */
    uint32_t unreachable; /* cells with no route from the start */
} meiro_stats;

/* From a start in rock, or from MEIRO_NO_CELL, every cell is unreachable. */
bool meiro_measure(const meiro_maze *maze, meiro_cell start, meiro_stats *stats,
                   const meiro_progress *progress, meiro_error *error);

/*
 * Rates how hard it is to find a route that meiro_solve gave. *rating is the number of steps that
 * an explorer with no map should expect, who takes one in four of the wrong turns on the way, each
 * to its farthest cell and back. That is the route, plus half the depth of every wrong turn,
 * rounded up. Cells that several wrong turns lead to count for the first. With no route it is 0.
 */
bool meiro_rate(const meiro_maze *maze, const meiro_route *route, uint32_t *rating,
                const meiro_progress *progress, meiro_error *error);

#endif
