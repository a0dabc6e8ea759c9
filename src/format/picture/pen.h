/*
 * The three shapes that a picture is made of. svg.c and raster.c each supply a pen, and the rest of
 * this folder draws with either. Lengths are in a PNG's pixels, from the top left corner.
 */
#ifndef MEIRO_FORMAT_PICTURE_PEN_H
#define MEIRO_FORMAT_PICTURE_PEN_H

#include "core/bounds.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum meiro_pen_ink {
    MEIRO_INK_PAPER,
    MEIRO_INK_BLACK,
    MEIRO_INK_ROCK,
    MEIRO_INK_START,
    MEIRO_INK_GOAL,
    MEIRO_INK_MARK,
    MEIRO_INK_ROUTE,
    MEIRO_INK_SHADE,
    MEIRO_INKS
} meiro_pen_ink;

/*
 * As 0xRRGGBB. Colour tells a person nothing that shape does not, and what lies under black is
 * light, so that a grey print loses nothing. The PNG reader knows the start, goals and rock by it.
 */
static inline uint32_t meiro_ink_colour(meiro_pen_ink ink)
{
    static const uint32_t colours[MEIRO_INKS] = {
        [MEIRO_INK_PAPER] = 0xffffff, [MEIRO_INK_BLACK] = 0x000000, [MEIRO_INK_ROCK] = 0xd7d7d7,
        [MEIRO_INK_START] = 0x00873c, [MEIRO_INK_GOAL] = 0xcd1e1e,  [MEIRO_INK_MARK] = 0x1e46be,
        [MEIRO_INK_ROUTE] = 0x82b4f5, [MEIRO_INK_SHADE] = 0xa0a0a0};
    return colours[ink];
}

typedef struct meiro_xy {
    int64_t x, y;
} meiro_xy;

/* A line reaches half its width past each end, so one of no length is a disc or a square. */
typedef struct meiro_stroke {
    meiro_pen_ink ink;
    int64_t width;
    bool square; /* its ends are not round; only for a line straight across or down */
    bool dotted; /* only in an SVG, as only a stacked picture needs it */
} meiro_stroke;

typedef struct meiro_text_style {
    meiro_pen_ink ink;
    int64_t size; /* an em */
    bool bold, centred;
} meiro_text_style;

/* A later shape covers an earlier one. */
typedef struct meiro_pen meiro_pen;
struct meiro_pen {
    void (*line)(meiro_pen *pen, meiro_stroke stroke, meiro_xy from, meiro_xy to);
    /* The polygon must be convex. */
    void (*polygon)(meiro_pen *pen, meiro_pen_ink ink, const meiro_xy *corners, size_t count);
    /* Printable UTF-8. `at` is half way up a capital, at the left end or else in the centre. */
    void (*text)(meiro_pen *pen, meiro_text_style style, meiro_xy at, const char *text);
    bool failed; /* the output's error is set, and nothing more need be drawn */
};

#endif
