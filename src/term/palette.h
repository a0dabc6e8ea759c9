/* The 256 colours of xterm, which other terminals copy. */
#ifndef MEIRO_TERM_PALETTE_H
#define MEIRO_TERM_PALETTE_H

#include "view/canvas.h"

/* Users change the colours below PALETTE_FIRST, so those are never chosen. */
enum { PALETTE_FIRST = 16, PALETTE_SIZE = 256 };

rgb palette_color(int index);

/* The index of the colour that looks most alike. */
int palette_nearest(rgb color);

#endif
