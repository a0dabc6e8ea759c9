/* The start and the goal of a file that does not mark them with S and G. */
#ifndef MEIRO_FORMAT_START_GOAL_H
#define MEIRO_FORMAT_START_GOAL_H

#include "format/maze_builder.h"

/* Whether the maze's only marks are A and B, or S and one of F, T and X. */
bool meiro_has_start_goal_pair(const meiro_maze *maze);

/* Turns such a pair into the start and the goal. Returns whether there was one. */
bool meiro_start_goal_from_pair(meiro_maze *maze);

/* These two add only what the finished maze lacks, and record in the notice that it is a guess. */

/* The start in the first gap and the goal in the last, of one or two. */
bool meiro_start_goal_at_gaps(meiro_builder *builder, const meiro_gaps *gaps);

/* The start in the south-west corner and goals in the centre cells. */
bool meiro_start_goal_of_micromouse(meiro_builder *builder);

#endif
