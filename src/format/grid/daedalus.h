/* Daedalus writes its levels from the top down. */
#ifndef MEIRO_FORMAT_GRID_DAEDALUS_H
#define MEIRO_FORMAT_GRID_DAEDALUS_H

#include "core/maze.h"

/* Reverses the order of the levels of a finished maze that has no designs. */
void meiro_daedalus_turn_over(meiro_maze *maze);

#endif
