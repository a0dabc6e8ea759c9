/* Sprites in the solid style: bitmaps with a dark outline, or characters on a dark ground. */
#ifndef MEIRO_VIEW_SOLID_SPRITE_H
#define MEIRO_VIEW_SOLID_SPRITE_H

#include "view/pixels.h"
#include "view/sprite.h"

/*
 * Draws it around a spot where a cell is `cell_rows` rows high. With `as_text` it has no bitmap,
 * and so takes far fewer bytes.
 */
void solid_sprite_draw(pixels *picture, const sprite *thing, spot at, double cell_rows,
                       bool as_text);

/* The characters that it would span, counted from that spot. */
rect solid_sprite_box(const sprite *thing, double cell_rows);

#endif
