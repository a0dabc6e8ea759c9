/* One level of a drawing: its lines, and how its rows join each other and the level below. */
#ifndef MEIRO_FORMAT_DRAWN_LEVEL_H
#define MEIRO_FORMAT_DRAWN_LEVEL_H

#include "format/drawn_line.h"

#define MEIRO_SHAFT_BELOW_BOTTOM "a shaft leads down from the lowest level"

/* Kept from level to level. It is large: allocate it, all zero but for the builder. */
typedef struct meiro_drawing {
    meiro_builder *builder;
    meiro_grid grid;
    bool headed;        /* the file has a line such as "meiro 1" */
    size_t rising_line; /* of the first shaft up from the latest level, or 0 */
    uint8_t north[MEIRO_MAX_SIDE], south[MEIRO_MAX_SIDE]; /* each a meiro_wall */
    meiro_faces claims[MEIRO_MAX_SIDE];                   /* of the row */
    meiro_faces below[MEIRO_MAX_SIDE];                    /* of the row under it */
    meiro_drawn_row row;
} meiro_drawing;

/* Whether a line seems to be one of a drawing, sound or not. */
bool meiro_drawn_is_drawing(const char *text);

/* Reads a level whose top wall is the input's current line. */
bool meiro_drawn_read_level(meiro_drawing *drawing);

#endif
