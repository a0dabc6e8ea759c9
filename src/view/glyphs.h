/* The characters that stand for pieces of line, in each style. */
#ifndef MEIRO_VIEW_GLYPHS_H
#define MEIRO_VIEW_GLYPHS_H

#include "config/settings.h"
#include "core/maze.h"

/* The ways in which lines leave the middle of a character. */
enum {
    ARM_UP = 1,
    ARM_RIGHT = 2,
    ARM_DOWN = 4,
    ARM_LEFT = 8,
    ARMS_UPRIGHT = ARM_UP | ARM_DOWN,
    ARMS_LEVEL = ARM_LEFT | ARM_RIGHT
};

/* Weights run from 1 to 3, and corner sizes from 0 to 3. */
uint32_t glyph_of_arms(line_style style, unsigned arms, int weight);
uint32_t glyph_of_corner(line_style style, unsigned arms, int weight, int size);

/*
 * A piece of a line that goes `slope` rows down for each column right. It passes `offset` rows,
 * at most a half, below the middle of the character.
 */
uint32_t glyph_of_slant(line_style style, double slope, double offset, int weight);

/* What walls of the second and third designs are patterned with. */
uint32_t glyph_of_design(meiro_wall wall);

/* A dot's bit in a braille character, two dots wide and four high, and the character. */
unsigned glyph_dot(int x, int y);
uint32_t glyph_of_dots(unsigned dots);

#endif
