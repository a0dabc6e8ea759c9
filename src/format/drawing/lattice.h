/* Where the posts of a drawing stand, whether they are drawn or not. */
#ifndef MEIRO_FORMAT_DRAWING_LATTICE_H
#define MEIRO_FORMAT_DRAWING_LATTICE_H

#include "format/drawing/strokes.h"
#include "format/input.h"

enum { MEIRO_OWN_PITCH = 4 };

typedef struct meiro_lattice {
    size_t margin; /* the column of the first post */
    size_t pitch;  /* the columns from one to the next */
    size_t height; /* the lines from one to the next; with 1, each line holds cells and posts */
    size_t width;  /* in cells */
    uint8_t post;  /* the first stroke of the top wall */
    bool strict;   /* it is meiro's own form, under its header */
    meiro_route_strokes route;
    bool underscores;      /* they are the walls across, and stand on a row's last line of cells */
    bool underscore_walls; /* they are the walls across, there or between posts */
} meiro_lattice;

/*
 * Measures the drawing whose top wall is the current line, by that line alone if lattice->strict is
 * set, and else by the lines below it too. `scratch` has room for a line.
 */
bool meiro_lattice_measure(meiro_lattice *lattice, meiro_input *in, uint8_t scratch[]);

#endif
