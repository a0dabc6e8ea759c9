/*
 * The shapes of letters. A shape is a list of points, each two hexadecimal digits: x to the right
 * and y upwards. A line joins each point to the one before. One after `|` starts a new line, and
 * one after `~` is the corner that a curve bends towards on its way to the next.
 */
#ifndef MEIRO_FORMAT_PICTURE_GLYPHS_H
#define MEIRO_FORMAT_PICTURE_GLYPHS_H

#include <stddef.h>

/* Small letters reach MEIRO_GLYPH_SMALL_TOP, and their tails hang to 0. */
enum {
    MEIRO_GLYPH_BASE = 3,
    MEIRO_GLYPH_SMALL_TOP = 10,
    MEIRO_GLYPH_TOP = 13,
    MEIRO_GLYPH_EM = 15
};

typedef struct meiro_glyph {
    const char *shape;  /* NULL if the character has none */
    const char *accent; /* a second shape, 4 wide, placed as for a small letter; or NULL */
} meiro_glyph;

/* For the character of `length` bytes that `text` starts with. */
meiro_glyph meiro_glyph_of(const char *text, size_t length);

#endif
