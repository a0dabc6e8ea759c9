/* Which pixels of a picture are wall, and where the maze lies among its margins and captions. */
#ifndef MEIRO_FORMAT_PNG_INK_H
#define MEIRO_FORMAT_PNG_INK_H

#include "format/png/bitmap.h"

/* The pixels from `from` up to but not including `to`, along x or y. */
typedef struct meiro_span {
    int32_t from, to;
} meiro_span;

enum { MEIRO_ALONG_X, MEIRO_ALONG_Y, MEIRO_AXES };

typedef struct meiro_ink {
    const meiro_bitmap *bitmap;
    bool is_wall[MEIRO_COLOURS];
    meiro_span box[MEIRO_AXES]; /* around the maze */
    bool is_walled;             /* each side of the box is mostly wall */
} meiro_ink;

/* Finds the colour of the walls, and their box. Fails if the picture has none. */
bool meiro_ink_find(meiro_ink *ink, const meiro_bitmap *bitmap, meiro_input *in);

/* Takes black for wall, and the whole picture for the box. */
meiro_ink meiro_ink_of_black(const meiro_bitmap *bitmap);

static inline bool meiro_ink_at(const meiro_ink *ink, int32_t x, int32_t y)
{
    return ink->is_wall[meiro_bitmap_pixel(ink->bitmap, x, y)];
}

#endif
