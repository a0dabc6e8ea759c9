/* The pixels of a PNG, a byte each, decoded by libpng. */
#ifndef MEIRO_FORMAT_PNG_BITMAP_H
#define MEIRO_FORMAT_PNG_BITMAP_H

#include "format/input.h"

/* A picture has at most MEIRO_MAX_CELLS pixels, and at most this many a side. */
enum { MEIRO_MAX_PICTURE_SIDE = 8 * MEIRO_MAX_SIDE };

enum { MEIRO_COLOURS = 256 };

typedef struct meiro_colour {
    int red, green, blue; /* from 0 to 255 */
} meiro_colour;

typedef struct meiro_bitmap {
    int32_t width, height;
    uint8_t *pixels; /* in reading order, each a number for meiro_colour_at; clear ones are white */
    char title[MEIRO_TITLE_SIZE];
    char grid[128]; /* the text that meiro's own pictures have under the key "meiro grid" */
} meiro_bitmap;

/* Whether an input that has just been opened is a PNG. */
bool meiro_bitmap_begins(const meiro_input *in);

/* Checks the limits, and then decodes. Free the bitmap whatever this returns. */
bool meiro_bitmap_read(meiro_bitmap *bitmap, meiro_input *in);
void meiro_bitmap_free(meiro_bitmap *bitmap);

/* The colour that a pixel stands for, which is near the one that the file gave. */
meiro_colour meiro_colour_at(uint8_t pixel);

static inline bool meiro_is_grey(meiro_colour colour)
{
    return colour.red == colour.green && colour.red == colour.blue;
}

/* From 0 for black to 255 for white. */
int meiro_lightness(meiro_colour colour);

static inline uint8_t meiro_bitmap_pixel(const meiro_bitmap *bitmap, int32_t x, int32_t y)
{
    return bitmap->pixels[(size_t)y * (size_t)bitmap->width + (size_t)x];
}

#endif
