/* The drawn form: meiro's own, and bare drawings of lines in any style. */
#ifndef MEIRO_FORMAT_DRAWN_H
#define MEIRO_FORMAT_DRAWN_H

#include "format/maze_builder.h"
#include "format/output.h"

/* Version 2 differs from 1 only in its marks, and is written only for a maze that needs them. */
enum { MEIRO_DRAWN_VERSION = 2 };

/* The character of each meiro_wall, running across the page and down it. */
#define MEIRO_WALLS_ACROSS " -=~"
#define MEIRO_WALLS_DOWN " |[{"

/* A floor and a ceiling share one digit: 1 + floor + 3 * ceiling, counting designs from 0. */
enum { MEIRO_DESIGNS = 3 };

/* Whether a line is the header of meiro's own form, of any version. */
bool meiro_drawn_is_header(const char *text);

/* Whether a line between the drawings of a headed file is read as a note. */
bool meiro_drawn_is_note(const char *text);

/* Reads from the input's current line, which begins the form, to the end. */
bool meiro_drawn_read(meiro_builder *builder);

bool meiro_drawn_write(meiro_output *out);

#endif
