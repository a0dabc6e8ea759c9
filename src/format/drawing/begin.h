/* Telling the lines of a drawing from the text around it. */
#ifndef MEIRO_FORMAT_DRAWING_BEGIN_H
#define MEIRO_FORMAT_DRAWING_BEGIN_H

#include "format/input.h"

/* Lenient, because a damaged top wall that passed for a title would cost the maze a row. */
bool meiro_looks_like_posts(const char *text);

/* Whether a line seems to be one of a drawing in meiro's own style, sound or not. */
bool meiro_looks_like_drawing(const char *text);

/* Whether a line has a bar or a box character's corner. */
bool meiro_has_upright(const char *text);

/* Whether the line `distance` below the current one is the first of a drawing in any style. */
bool meiro_drawing_begins(meiro_input *in, size_t distance);

/*
 * If the current line is the top of a plain frame, around a title or a grid, blanks out the frame
 * in it and the lines ahead. Returns whether it was.
 */
bool meiro_erase_frame(meiro_input *in);

#endif
