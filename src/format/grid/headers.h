/* The three headers that give a grid's size, and the rows under them. */
#ifndef MEIRO_FORMAT_GRID_HEADERS_H
#define MEIRO_FORMAT_GRID_HEADERS_H

#include "format/grid/rows.h"

typedef enum meiro_header {
    MEIRO_NO_HEADER,
    MEIRO_DUNGEON,
    MEIRO_MOVING_AI,
    MEIRO_DAEDALUS
} meiro_header;

/* The header that begins on the current line. */
meiro_header meiro_header_at(meiro_input *in);

/* Reads that header and stores its rows. The rest of the file becomes notes. */
bool meiro_grid_read_headed(meiro_grid *grid, meiro_header kind);

#endif
