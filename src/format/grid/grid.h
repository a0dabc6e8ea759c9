/*
 * A grid of symbols, each of them a cell: characters or fields, bare, in brackets or under a
 * header. plain, brackets and headers store its rows, roles says what each symbol is, and build
 * makes the maze.
 */
#ifndef MEIRO_FORMAT_GRID_GRID_H
#define MEIRO_FORMAT_GRID_GRID_H

#include "format/maze_builder.h"

/* Whether a grid begins on the current line. */
bool meiro_grid_begins(meiro_input *in);

/*
 * Reads from that line to the end. Where the line proves to be part of a title, it succeeds early
 * with the builder still empty.
 */
bool meiro_grid_read(meiro_builder *builder);

#endif
