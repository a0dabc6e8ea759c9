/* The Delphi CSV: a row a line, and for each cell a digit for north, east, south and west. */
#ifndef MEIRO_FORMAT_CSV_H
#define MEIRO_FORMAT_CSV_H

#include "format/maze_builder.h"
#include "format/output.h"

/* Whether a line is a row of cells, sound or not, rather than a title or column names. */
bool meiro_csv_begins(const char *text);

/* Whether `text`, which could pass for a title, is a damaged first row. `next` is the line below.
 */
bool meiro_csv_is_damaged_row(const char *text, const char *next);

/* Reads from the input's current line, which begins the form, to the end. */
bool meiro_csv_read(meiro_builder *builder);

bool meiro_csv_write(meiro_output *out);

#endif
