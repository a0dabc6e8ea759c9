/*
 * The first-person view. A point at (right, up, ahead) of the eye, in cells, lands at
 * (right, up) * 1.6 * 2^(0.5 - ahead) half-views from the centre, so that from the middle of a
 * cell the frames of a corridor span 0.8, 0.4, 0.2 of the view and so on.
 *
 * Drawing starts in the eye's cell and passes through each open face into the next, clipped to
 * that face's outline. So hidden lines are never drawn, and a frame costs the same in any maze.
 */
#ifndef MEIRO_VIEW_SCENE_H
#define MEIRO_VIEW_SCENE_H

#include "game/known_map.h"
#include "view/sprite.h"

/* A cell that stands out: its edges take the pattern's colour, and its walls the pattern. */
typedef struct highlight {
    meiro_cell cell;
    texture pattern;
} highlight;

/* What a game has on one face of a cell, as seen from inside. All zeros is nothing. */
typedef struct surface {
    const tile *pattern; /* covers a wall, and is drawn across an opening */
    bool opaque;         /* nothing shows beyond the opening */
    ink edges;           /* the colour of a wall's lines */
} surface;

typedef struct scene {
    const meiro_maze *maze;
    camera eye; /* inside the maze; either at a cell's centre, or square to the walls */
    const settings *look;
    const known_map *known; /* for chalk marks; may be NULL */
    const sprite *sprites;  /* beyond the last frame, only the caller knows if one is in sight */
    size_t sprite_count;
    const highlight *highlights;
    size_t highlight_count;
    ink tint; /* of the walls, unless the settings give them a colour */
    /* May be NULL. It gets `context`. A highlight covers what it gives to a wall. */
    surface (*surface_of)(const void *context, meiro_cell cell, meiro_dir dir);
    const void *context;
} scene;

/* The largest view that fits in the area, in its middle: an odd number of rows, and square. */
rect scene_fit(rect area);

/* Draws in an area from scene_fit. */
void scene_draw(canvas *page, rect area, const scene *view);

/* Where a sprite's picture falls on the canvas, were nothing in the way. Empty if behind the eye.
 */
rect scene_sprite_box(rect area, const camera *eye, const sprite *thing);

#endif
