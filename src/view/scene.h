/*
 * The first-person view. sight.h finds what can be seen and projects it, and an encoder turns that
 * into characters: wireframe.h for the three styles of line, and solid.h for filled walls.
 */
#ifndef MEIRO_VIEW_SCENE_H
#define MEIRO_VIEW_SCENE_H

#include "view/scene_types.h"

/* The largest view that fits in the area, in its middle: an odd number of rows, and square. */
rect scene_fit(rect area);

/* Draws in an area from scene_fit. */
void scene_draw(canvas *page, rect area, const scene *view);

/*
 * Where a sprite's picture falls on the canvas in that style, were nothing in the way. It is empty
 * behind the eye.
 */
rect scene_sprite_box(rect area, line_style style, const camera *eye, const sprite *thing);

#endif
