/*
 * The rows of a grid, a byte a symbol. They are stored as they come, and laid out in a box once
 * their extent is known. Which symbols are wall is decided only then.
 */
#ifndef MEIRO_FORMAT_GRID_ROWS_H
#define MEIRO_FORMAT_GRID_ROWS_H

#include "format/grid/line.h"

/* A byte below this is that ASCII character. The others stand for `meiro_grid.others`. */
enum { MEIRO_FIRST_OTHER = 0x80, MEIRO_GRID_BYTES = 0x100 };

/* A row less the spaces at its ends. */
typedef struct meiro_grid_row {
    size_t offset; /* in `bytes` */
    size_t line;
    uint32_t column, length;
    int32_t y, z;
} meiro_grid_row;

/* Start it with meiro_grid_of. */
typedef struct meiro_grid {
    meiro_input *in;
    meiro_layout layout;
    meiro_point size; /* x is set by a header, or else by meiro_grid_lay_out */
    size_t left;      /* the column of x = 0 */
    size_t right;     /* the column after the last symbol of any row */
    size_t pitch;     /* the columns that a cell took in the file */
    size_t counts[MEIRO_GRID_BYTES];
    uint32_t others[MEIRO_GRID_BYTES - MEIRO_FIRST_OTHER];
    size_t other_count;

    meiro_grid_row *rows;
    size_t row_count, row_capacity;
    uint8_t *bytes;
    size_t used, capacity;
    size_t row_start;  /* in `bytes`, of the row that is being added */
    bool starts_level; /* the next row does */
    bool in_brackets, has_header;
    bool has_halves; /* each line is two rows of half blocks */
    bool has_blanks; /* some row has a space, at its start or further in */
} meiro_grid;

meiro_grid meiro_grid_of(meiro_input *in);
void meiro_grid_free(meiro_grid *grid);

static inline uint32_t meiro_grid_symbol(const meiro_grid *grid, uint8_t byte)
{
    return byte < MEIRO_FIRST_OTHER ? byte : grid->others[byte - MEIRO_FIRST_OTHER];
}

/* Adds a symbol to the row that meiro_grid_end_row will end. */
bool meiro_grid_add(meiro_grid *grid, uint32_t symbol);

/* Ends a row whose first symbol stood at `column` of the current line, and checks the limits. */
bool meiro_grid_end_row(meiro_grid *grid, size_t column);

/* Adds the current line from `column` on as a row, by grid->layout. */
bool meiro_grid_add_line(meiro_grid *grid, size_t column);

/* Whether some row so far has that symbol. */
bool meiro_grid_has(const meiro_grid *grid, uint32_t symbol);

/* Fails, saying where the symbol at `index` in a row stood in the file and what is wrong with it.
 */
bool meiro_grid_reject(const meiro_grid *grid, const meiro_grid_row *row, size_t index,
                       const char *cause);

/* The symbols as a box of grid->size, filled out with spaces. The caller frees it. NULL on failure.
 */
uint8_t *meiro_grid_lay_out(const meiro_grid *grid);

#endif
