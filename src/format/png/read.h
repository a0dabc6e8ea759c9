/* A maze from a PNG: bitmap decodes it, ink finds the walls, scale their grid, and this the cells.
 */
#ifndef MEIRO_FORMAT_PNG_READ_H
#define MEIRO_FORMAT_PNG_READ_H

#include "format/maze_builder.h"

/* Reads an input that has just been opened, and for which meiro_bitmap_begins. */
bool meiro_png_read(meiro_builder *builder);

#endif
