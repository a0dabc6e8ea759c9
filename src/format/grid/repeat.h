/* A maze that is printed twice, the second time with its route, is not a maze of two levels. */
#ifndef MEIRO_FORMAT_GRID_REPEAT_H
#define MEIRO_FORMAT_GRID_REPEAT_H

#include "format/grid/rows.h"

/* Drops the second of two levels, with a notice, if it only adds a route to the first. */
void meiro_grid_drop_repeat(meiro_grid *grid);

#endif
