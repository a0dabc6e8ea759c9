/*
 * Finds the faces and sprites of a scene that can be seen, and gives them to an encoder.
 *
 * The walk starts in the eye's cell and passes through each open face into the next, clipped to
 * that face's outline. So nothing hidden is drawn, and a frame costs the same in any maze.
 */
#ifndef MEIRO_VIEW_SIGHT_H
#define MEIRO_VIEW_SIGHT_H

#include "view/scene_types.h"

/* One face of a cell, seen from inside through one chain of openings. */
typedef struct seen_face {
    meiro_cell cell;
    meiro_dir dir;
    meiro_dir beyond[4]; /* what lies past the edge that starts at each corner of `whole` */
    vector centre;       /* of the cell, as (right, up, ahead) of the eye */
    int cells_before;
    int walls_before; /* which the `transparency` setting shows it through */
    bool wall;
    bool last; /* nothing is drawn behind it */
    bool chalked;
    surface own;
    const texture *highlight; /* or NULL */
    const polygon *whole;     /* its four corners */
    const polygon *window;    /* through which its cell is seen */
    const polygon *shown;     /* the part of `whole` inside `window` */
} seen_face;

/* A style's side of the walk. Each function gets `state`. */
typedef struct encoder {
    void *state;
    polygon window;   /* the whole picture */
    double half_view; /* in pixels */
    double horizon;   /* the nearness of the last frame that there is room for */
    /* Moves a corner of a cell to where the style draws it best. */
    spot (*snap)(const void *state, spot corner);
    /* A face comes before those behind it. */
    void (*face)(void *state, const seen_face *face);
    /* A cell is `cell_size` pixels high where the sprite stands. */
    void (*sprite)(void *state, const sprite *thing, spot at, double cell_size);
} encoder;

void sight_walk(const scene *view, const encoder *style);

/* Where a sprite stands in a view of `half_view` pixels to each side. False if it is not drawn. */
bool sight_locate(double half_view, const camera *eye, const sprite *thing, spot *at);

#endif
