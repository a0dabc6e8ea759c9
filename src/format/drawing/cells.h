/* A line of cells in a drawing: the walls between them, and what stands inside. */
#ifndef MEIRO_FORMAT_DRAWING_CELLS_H
#define MEIRO_FORMAT_DRAWING_CELLS_H

#include "format/drawing/line.h"

/* Parses a line of a row that the builder has, and gives the row its marks, floors and ceilings. */
bool meiro_drawn_parse_cells(meiro_builder *builder, const meiro_lattice *lattice,
                             const meiro_drawn_line *line, meiro_drawn_row *row);

#endif
