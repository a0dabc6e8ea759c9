/* Telling a row of a grid from a title, a size line or a caption. */
#ifndef MEIRO_FORMAT_GRID_LINE_H
#define MEIRO_FORMAT_GRID_LINE_H

#include "format/input.h"

/* How the cells stand in a row. All zeros is a character a cell. */
typedef struct meiro_layout {
    char separator; /* between fields */
    size_t fields;  /* in a row */
    bool numbered;  /* the first field is the number of the row */
} meiro_layout;

/* The layout of a line whose every field is one symbol. Any other line has none: all zeros. */
meiro_layout meiro_layout_of(const char *text);

/* The layout of the rows that begin `distance` lines below the current one. */
meiro_layout meiro_layout_below(meiro_input *in, size_t distance);

/* Whether a line has a run of letters other than the marks of a start and a goal. */
bool meiro_has_word(const char *text);

/* Whether a line is a row of # and its floor, rather than a title that happens to hold a '#'. */
bool meiro_is_hash_row(const char *text);

/* The commonest symbol of a line that could be a row of characters, as it has few kinds; or 0. */
uint32_t meiro_main_symbol(const char *text);

/* How many numbers a line such as "5x7" or "0 0 4 4" has. 0 for any other line. */
size_t meiro_count_few_numbers(const char *text);

/* Whether the current line is a size or a point that stands above the rows of a grid. */
bool meiro_is_size_line(meiro_input *in);

/* Whether every field counts on from the one before it, as 0,1,2, or is a new letter. */
bool meiro_names_columns(const char *text);

/* Whether the current line is the first row of a grid that has no header and no brackets. */
bool meiro_is_first_row(meiro_input *in);

#endif
