/* Placing the start and the goal, and measuring the route between them. Not public. */
#ifndef MEIRO_CORE_START_GOAL_H
#define MEIRO_CORE_START_GOAL_H

#include "core/maze.h"

typedef struct meiro_start_goal {
    meiro_cell start;
    meiro_cell goal; /* the nearest, or MEIRO_NO_CELL if none can be reached */
    uint32_t steps;
} meiro_start_goal;

/*
 * meiro_place_ends, which also finds the steps from the start to the nearest goal. The search that
 * places a goal measures its route too, so a maze from meiro_carve is searched only once.
 */
bool meiro_place_and_measure(meiro_maze *maze, meiro_start_goal *found,
                             const meiro_progress *progress, meiro_error *error);

/* For a maze with no goal: meiro_place_ends, but with the goal halfway along the route. */
bool meiro_place_goal_halfway(meiro_maze *maze, const meiro_progress *progress, meiro_error *error);

/*
 * For a maze with no goal: the start goes where meiro_place_ends would put the goal, and the goal
 * to the cell farthest from there. In a perfect maze, no two cells are farther apart.
 */
bool meiro_place_ends_apart(meiro_maze *maze, const meiro_progress *progress, meiro_error *error);

#endif
