/*
 * Lists of cells with their walls: the micromouse .maz and .num, and pyamaze's CSV. In each, a
 * record gives a cell's place and its four sides.
 */
#ifndef MEIRO_FORMAT_CELL_LIST_H
#define MEIRO_FORMAT_CELL_LIST_H

#include "format/maze_builder.h"

/* Whether an input that has just been opened holds only the bytes of a .maz, however many. */
bool meiro_maz_begins(const meiro_input *in);
bool meiro_maz_read(meiro_builder *builder);

/* Whether a list in text begins on the current line. */
bool meiro_cell_list_begins(meiro_input *in);

/* Reads from that line to the end. */
bool meiro_cell_list_read(meiro_builder *builder);

#endif
