/*
 * The buffer of depth and colour behind the solid style. A pixel is square: the upper or lower half
 * of a character. Whatever is nearest shows, in any order of drawing.
 */
#ifndef MEIRO_VIEW_PIXELS_H
#define MEIRO_VIEW_PIXELS_H

#include "view/canvas.h"
#include "view/polygon.h"

typedef struct pixels {
    rect area; /* on the canvas */
    int cols, rows;
    struct pixel *all;
} pixels;

/* False when out of memory. Otherwise pixels_finish must follow. */
bool pixels_start(pixels *picture, rect area, rgb background);

/* Puts the picture on the canvas in half blocks, and frees it. */
void pixels_finish(pixels *picture, canvas *page);

/* A window that covers the whole picture. */
polygon pixels_window(const pixels *picture);

/* From here on, `x` and `y` count from the top left, and what is outside is ignored. */

void pixels_put(pixels *picture, int x, int y, double nearness, rgb color);

/* The same, but it takes little of a tint, so that a sprite stands out in water or haze. */
void pixels_put_sprite(pixels *picture, int x, int y, double nearness, rgb color);

/* Tints all that is farther off by `cover`, from 0 to 1. The nearest of several must come first. */
void pixels_blend(pixels *picture, int x, int y, double nearness, rgb color, double cover);

/* Covers the two pixels of a character, in row `row` of the area, with a glyph. */
void pixels_write(pixels *picture, int x, int row, double nearness, uint32_t glyph,
                  cell_colors colors);

#endif
