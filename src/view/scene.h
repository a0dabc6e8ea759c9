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

typedef struct scene {
    const meiro_maze *maze;
    camera eye; /* inside the maze; either at a cell's centre, or square to the walls */
    const settings *look;
    const known_map *known; /* for chalk marks; may be NULL */
    const sprite *sprites;  /* beyond the last frame, only the caller knows if one is in sight */
    size_t sprite_count;
    const highlight *highlights;
    size_t highlight_count;
} scene;

/* The largest view that fits in the area, in its middle: an odd number of rows, and square. */
rect scene_fit(rect area);

/* Draws in an area from scene_fit. */
void scene_draw(canvas *page, rect area, const scene *view);

#endif
