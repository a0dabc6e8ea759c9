/* From the stored rows of a grid to its maze. */
#ifndef MEIRO_FORMAT_GRID_BUILD_H
#define MEIRO_FORMAT_GRID_BUILD_H

#include "format/grid/headers.h"
#include "format/maze_builder.h"

/* Fills an empty builder, and finishes it. grid->size must be set. */
bool meiro_grid_build(meiro_grid *grid, meiro_header header, meiro_builder *builder);

#endif
