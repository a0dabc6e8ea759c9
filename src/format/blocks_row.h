/* A row of blocks, under any header or none. */
#ifndef MEIRO_FORMAT_BLOCKS_ROW_H
#define MEIRO_FORMAT_BLOCKS_ROW_H

#include "format/maze_builder.h"

/* The rows of one maze. Set `builder`, `width`, `pitch` and `moving_ai` before adding any. */
typedef struct meiro_block_rows {
    meiro_builder *builder;
    int32_t width;
    size_t pitch; /* the columns that a cell took in the file, to name one in an error */
    bool moving_ai;
    bool spaced, dotted; /* which kinds of floor there have been */
    bool last_column_optional;
    size_t longest;    /* the most cells that a row has had */
    size_t short_line; /* the first row that stopped short of the width */
} meiro_block_rows;

/* `length` characters, that stand at `column` of `line` and begin at cell `x` of their row. */
typedef struct meiro_block_text {
    const char *text;
    size_t length, x, line, column;
} meiro_block_text;

/* Adds a row to the builder. The text must fit the width, and what it does not cover is open. */
bool meiro_block_rows_add(meiro_block_rows *rows, meiro_block_text row);

#endif
