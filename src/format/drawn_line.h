/* The two kinds of line that alternate in a drawing: posts with walls between, and cells. */
#ifndef MEIRO_FORMAT_DRAWN_LINE_H
#define MEIRO_FORMAT_DRAWN_LINE_H

#include "format/maze_builder.h"

#define MEIRO_POSTS "+oO"

enum { MEIRO_WIDEST_PITCH = 4, MEIRO_DRAWN_ROCK = 1 << MEIRO_DIRS };

/* Where the posts stand. */
typedef struct meiro_grid {
    size_t margin; /* the column of the first */
    size_t pitch;  /* from one to the next */
    size_t width;  /* in cells */
} meiro_grid;

/* A line of cells, before and after it is parsed. */
typedef struct meiro_drawn_row {
    char text[MEIRO_MAX_LINE + MEIRO_WIDEST_PITCH * MEIRO_MAX_SIDE + 4]; /* a copy, to be padded */
    size_t length, line;
    meiro_cell first;
    uint8_t sides[MEIRO_MAX_SIDE + 1]; /* the meiro_wall west of each cell, then the last one */
    uint8_t inside[MEIRO_MAX_SIDE];    /* the faces of a cell's shafts, and MEIRO_DRAWN_ROCK */
} meiro_drawn_row;

/*
 * Parses the input's current line into a meiro_wall for each cell. A start or a goal in an opening
 * goes to the row that begins with `first`, and sets *marked.
 */
bool meiro_drawn_parse_posts(meiro_builder *builder, const meiro_grid *grid, meiro_cell first,
                             uint8_t walls[], bool *marked);

/* Parses a row that the builder has just gained, and gives it its marks, floors and ceilings. */
bool meiro_drawn_parse_cells(meiro_builder *builder, const meiro_grid *grid, meiro_drawn_row *row);

#endif
