/*
 * The part of paint.h that sends cells in INK_PAINTED. The code for a colour is longer than that
 * for a move, so the cells go out a background colour at a time, and not row by row.
 */
#ifndef MEIRO_TERM_PAINT_COLORS_H
#define MEIRO_TERM_PAINT_COLORS_H

#include "view/canvas.h"

/* Queues those that differ from `shown`, and updates that. It keeps the terminal's own numbers. */
void paint_colors(const canvas *page, canvas *shown);

#endif
