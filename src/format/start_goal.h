/* The start and the goal that a form implies. Neither function moves a mark that the maze has. */
#ifndef MEIRO_FORMAT_START_GOAL_H
#define MEIRO_FORMAT_START_GOAL_H

#include "format/maze_builder.h"

/* The start in the first gap and the goal in the last, of one or two. */
bool meiro_start_goal_at_gaps(meiro_maze *maze, const meiro_gaps *gaps, meiro_error *error);

/* The start in the south-west corner and goals in the centre cells. */
bool meiro_start_goal_of_micromouse(meiro_maze *maze, meiro_error *error);

#endif
