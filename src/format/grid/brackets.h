/* A grid as a program prints or declares it: [[0,1],[0,0]], { "#S#", "# #" } and the like. */
#ifndef MEIRO_FORMAT_GRID_BRACKETS_H
#define MEIRO_FORMAT_GRID_BRACKETS_H

#include "format/grid/rows.h"

/* Whether such a grid begins on the current line. */
bool meiro_brackets_begin(meiro_input *in);

/* Stores the rows, from the current line on. The rest of the file becomes notes. */
bool meiro_grid_read_brackets(meiro_grid *grid);

#endif
