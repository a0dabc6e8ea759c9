/* What stands in a cell, and again in the legend. Each fits a square of side `size` around `at`. */
#ifndef MEIRO_FORMAT_PICTURE_SYMBOLS_H
#define MEIRO_FORMAT_PICTURE_SYMBOLS_H

#include "core/space.h"
#include "format/picture/pen.h"

enum { MEIRO_SHAFT_FACES = 1 << MEIRO_UP | 1 << MEIRO_DOWN, MEIRO_LAST_SHAFT_NUMBER = 99 };

/* A disc for the start, a square for a goal, and the bare character for any other mark. */
void meiro_symbol_mark(meiro_pen *pen, meiro_xy at, int64_t size, char mark);

/* An arrowhead for each of up and down in `open`, and the shaft's number unless that is 0. */
void meiro_symbol_shaft(meiro_pen *pen, meiro_xy at, int64_t size, meiro_faces open, int number);

/* The line of a route through cells of that size. */
meiro_stroke meiro_symbol_route(int64_t size);

#endif
