#include "view/solid_sprite.h"

#include <math.h>

enum { LEAST_LEGIBLE_ROWS = 5, OUTLINE = 'k' };

/* The pixels that the bitmap takes. It is empty if the sprite is to be drawn as text. */
static rect size_of(const sprite *thing, double cell_rows)
{
    const bitmap *picture = thing->picture->pixels;
    if (!picture)
        return (rect){0};
    const int rows = bitmap_rows(picture);
    double scale = 2 * cell_rows * thing->picture->height / rows;
    /* At a whole scale, or a half, all its pixels come out alike. */
    const double even = scale < 0.75 ? 0.5 : round(scale);
    if (fabs(scale / even - 1) < 0.15)
        scale = even;
    /* A speck has nothing to make out, and so is never too small. */
    if (rows < LEAST_LEGIBLE_ROWS)
        scale = fmax(1, even);
    else if (rows * scale < LEAST_LEGIBLE_ROWS - 0.5)
        return (rect){0};
    return (rect){0, 0, (int)lround(bitmap_cols(picture) * scale), (int)lround(rows * scale)};
}

rect solid_sprite_box(const sprite *thing, double cell_rows)
{
    const rect size = size_of(thing, cell_rows);
    /* The outline adds a pixel at each end, and each end may fall in the middle of a character. */
    const int rows = (size.rows + 4) / 2;
    return size.cols ? (rect){-(size.cols / 2), -(rows / 2), size.cols, rows}
                     : sprite_box(thing, cell_rows);
}

static bool touches(const bitmap *picture, rect size, int x, int y)
{
    return bitmap_sample(picture, size, x - 1, y) != BITMAP_CLEAR ||
           bitmap_sample(picture, size, x + 1, y) != BITMAP_CLEAR ||
           bitmap_sample(picture, size, x, y - 1) != BITMAP_CLEAR ||
           bitmap_sample(picture, size, x, y + 1) != BITMAP_CLEAR;
}

static void draw_bitmap(pixels *picture, const sprite *thing, spot at, rect size)
{
    const bitmap *source = thing->picture->pixels;
    const int left = (int)floor((picture->cols - size.cols) / 2.0 + at.x + 0.5);
    const int top = (int)floor((picture->rows - size.rows) / 2.0 + at.y + 0.5);
    const double nearness = sprite_front(thing, at);
    const bool outlined = thing->layer != LAYER_TOP && !thing->faded;
    for (int y = -1; y <= size.rows; y++) {
        for (int x = -1; x <= size.cols; x++) {
            char letter = bitmap_sample(source, size, x, y);
            if (letter == BITMAP_CLEAR && outlined && touches(source, size, x, y))
                letter = OUTLINE;
            if (letter == BITMAP_CLEAR)
                continue;
            const rgb color = bitmap_color(letter, thing->color);
            if (thing->faded)
                pixels_blend(picture, left + x, top + y, nearness, color, 0.4);
            else
                pixels_put_sprite(picture, left + x, top + y, nearness, color);
        }
    }
}

static void put_glyph(void *state, const sprite *thing, spot at, sprite_glyph part)
{
    pixels *picture = state;
    const cell_colors colors = {bitmap_color(thing->faded ? 'z' : 'f', thing->color),
                                bitmap_color(OUTLINE, INK_PLAIN)};
    if (!part.margin && (!thing->faded || part.glyph != ' '))
        pixels_write(picture, picture->cols / 2 + (int)lround(at.x) + part.col,
                     picture->area.rows / 2 + (int)lround(at.y / 2) + part.row,
                     thing->faded ? at.nearness * 0.9 : at.nearness, part.glyph, colors);
}

void solid_sprite_draw(pixels *picture, const sprite *thing, spot at, double cell_rows,
                       bool as_text)
{
    const rect size = as_text ? (rect){0} : size_of(thing, cell_rows);
    if (size.cols)
        draw_bitmap(picture, thing, at, size);
    else
        sprite_spell(thing, at, cell_rows, put_glyph, picture);
}
