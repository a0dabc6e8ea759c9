/* The rows of a grid that has no header and no brackets. */
#ifndef MEIRO_FORMAT_GRID_PLAIN_H
#define MEIRO_FORMAT_GRID_PLAIN_H

#include "format/grid/rows.h"

/*
 * Stores the rows from the input's current line to the end. Where they prove to be a title's frame,
 * it stops under them with none stored.
 */
bool meiro_grid_read_plain(meiro_grid *grid);

#endif
