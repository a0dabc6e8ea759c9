/* Shortest routes, by breadth-first search. Time and memory are linear in the cells reached. */
#ifndef MEIRO_CORE_SOLVE_H
#define MEIRO_CORE_SOLVE_H

#include "core/maze.h"

typedef struct meiro_route {
    meiro_cell from, to; /* `to` is MEIRO_NO_CELL where there is no route */
    uint32_t steps;
    uint8_t *dirs; /* the meiro_dir of each step; owned, see meiro_route_free */
} meiro_route;

/*
 * A shortest route between two cells, or to the nearest goal if `to` is MEIRO_NO_CELL. That there
 * is none is an answer, not a failure. Free the route after either answer.
 */
bool meiro_solve(const meiro_maze *maze, meiro_cell from, meiro_cell to, meiro_route *route,
                 const meiro_progress *progress, meiro_error *error);

void meiro_route_free(meiro_route *route);

/*
 * Marks a start and a goal where the maze has none, and never replaces a mark. The start is the
 * first free open cell in reading order or, if a goal comes before that, the one farthest from that
 * goal. The goal is the free cell farthest from the start. Fails if there is no such cell, as when
 * the start is in rock.
 */
bool meiro_place_ends(meiro_maze *maze, const meiro_progress *progress, meiro_error *error);

#endif
