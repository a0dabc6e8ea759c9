/* One level of a drawing: its lines, and how its rows join each other and the level below. */
#ifndef MEIRO_FORMAT_DRAWING_LEVEL_H
#define MEIRO_FORMAT_DRAWING_LEVEL_H

#include "format/drawing/line.h"

#define MEIRO_SHAFT_BELOW_BOTTOM "a shaft leads down from the lowest level"

/*
 * Kept from level to level. It is large: allocate it, all zero but for the builder.
 * Set lattice.strict before the first level.
 */
typedef struct meiro_drawing {
    meiro_builder *builder;
    meiro_lattice lattice;
    size_t top_indent;  /* of the latest level's top wall */
    size_t bare_posts;  /* with no arm, where the arms of posts are all the walls */
    size_t rising_line; /* of the first shaft up from the latest level, or 0 */
    uint8_t north[MEIRO_MAX_SIDE], south[MEIRO_MAX_SIDE]; /* each a meiro_wall */
    meiro_faces claims[MEIRO_MAX_SIDE];                   /* of the row */
    meiro_faces below[MEIRO_MAX_SIDE];                    /* of the row under it */
    meiro_drawn_row row;
    uint8_t earlier[MEIRO_MAX_SIDE + 1]; /* the sides that the line above has shown */
    meiro_drawn_line line;
} meiro_drawing;

/* Reads a level whose top wall is the input's current line. */
bool meiro_drawn_read_level(meiro_drawing *drawing);

#endif
