/* The two kinds of line in a drawing: posts with walls between, and cells. */
#ifndef MEIRO_FORMAT_DRAWING_LINE_H
#define MEIRO_FORMAT_DRAWING_LINE_H

#include "format/drawing/lattice.h"
#include "format/maze_builder.h"

enum { MEIRO_DRAWN_ROCK = 1 << MEIRO_DIRS };

/* A line as strokes, with spaces after it as far as the last post and a few columns more. */
typedef struct meiro_drawn_line {
    uint8_t strokes[2 * MEIRO_MAX_LINE];
    size_t length, number;
} meiro_drawn_line;

/* A row of cells. */
typedef struct meiro_drawn_row {
    meiro_cell first;
    size_t line;
    uint8_t sides[MEIRO_MAX_SIDE + 1]; /* the meiro_wall west of each cell, then the last one */
    uint8_t inside[MEIRO_MAX_SIDE];    /* the faces of a cell's shafts, and MEIRO_DRAWN_ROCK */
} meiro_drawn_row;

/* Makes `line` the input's current line. */
void meiro_drawn_take_line(const meiro_input *in, const meiro_lattice *lattice,
                           meiro_drawn_line *line);

/* meiro_input_reject, for the stroke at `column`. */
bool meiro_drawn_reject(meiro_input *in, const meiro_drawn_line *line, size_t column,
                        const char *expected);

/*
 * Parses a line of posts into a meiro_wall for each cell. A start or a goal in an opening goes to
 * the row that begins with `first`, and sets *marked.
 */
bool meiro_drawn_parse_posts(meiro_builder *builder, const meiro_lattice *lattice,
                             const meiro_drawn_line *line, meiro_cell first, uint8_t walls[],
                             bool *marked);

/* Checks what stands to the left and the right of a line, beside walls of those kinds. */
bool meiro_drawn_check_beside(meiro_input *in, const meiro_lattice *lattice,
                              const meiro_drawn_line *line, meiro_wall west, meiro_wall east);

#endif
