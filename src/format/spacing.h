/* Finds out whether rows of blocks have spaces between their cells, as in "# S . #". */
#ifndef MEIRO_FORMAT_SPACING_H
#define MEIRO_FORMAT_SPACING_H

#include "format/blocks_row.h"

/* What the rows so far have shown. Start it as all zeros, with `origin` set. */
typedef struct meiro_spacing {
    size_t origin;             /* the column of some cell */
    size_t pitch;              /* the greatest that all symbols so far fit; 0 while any would do */
    size_t rows, crowded_rows; /* the latter have two symbols side by side */
    size_t misfit_line;        /* where the pitch came down to 1 */
    bool starts_spaced, ends_crowded;
    bool has_floor; /* some symbol is not rock */
    size_t rock;    /* how many symbols are */
} meiro_spacing;

void meiro_spacing_add(meiro_spacing *spacing, meiro_block_text row);

/*
 * The columns from one cell to the next, for rows that span `columns`: 1 unless they are spaced.
 * Returns 0, having failed, where they are spaced but for a few, which would give a wrong maze.
 */
size_t meiro_spacing_pitch(const meiro_spacing *spacing, size_t columns, meiro_input *in);

#endif
