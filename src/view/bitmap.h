/* Pictures in pixels, for the sprites of the solid style. */
#ifndef MEIRO_VIEW_BITMAP_H
#define MEIRO_VIEW_BITMAP_H

#include "view/canvas.h"

/*
 * A letter for each pixel, row by row, or '.' where it is clear. The letters are listed in
 * bitmap.c. A capital is the same colour, for a detail such as an eye that must outlast shrinking.
 */
typedef struct bitmap {
    int cols;
    bool mirrored; /* `letters` has the left half, of `cols` columns */
    const char *letters;
} bitmap;

enum { BITMAP_CLEAR = '.' };

int bitmap_cols(const bitmap *picture);
int bitmap_rows(const bitmap *picture);

/*
 * The letter at a pixel of the picture once that is scaled to `size.cols` by `size.rows`. It is
 * BITMAP_CLEAR outside.
 */
char bitmap_sample(const bitmap *picture, rect size, int x, int y);

/* The colour of a letter in a sprite of that ink, or 0 for an unknown letter. */
rgb bitmap_color(char letter, ink own);

#endif
