/* What sets Daedalus's blocks apart: blank padding, and levels that go from the top down. */
#ifndef MEIRO_FORMAT_DAEDALUS_H
#define MEIRO_FORMAT_DAEDALUS_H

#include "core/maze.h"

/* Cuts a builder's unfinished maze down to `size`. No mark may lie outside that. */
void meiro_daedalus_crop(meiro_maze *maze, meiro_point size);

/* Reverses the order of the levels of a finished maze that has no designs. */
void meiro_daedalus_turn_over(meiro_maze *maze);

#endif
