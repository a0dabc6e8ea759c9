/* Rows of characters that have spaces between their cells, as in "# S . #". */
#ifndef MEIRO_FORMAT_GRID_SPACING_H
#define MEIRO_FORMAT_GRID_SPACING_H

#include "format/grid/rows.h"

/*
 * Takes the spaces out, and sets grid->pitch, if the rows have them. Fails where all but a few
 * have, which would give a wrong maze.
 */
bool meiro_grid_close_up(meiro_grid *grid);

#endif
