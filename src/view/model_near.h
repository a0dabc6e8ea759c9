/* The map in three dimensions as it stands beside the view: of a fixed size, around the player. */
#ifndef MEIRO_VIEW_MODEL_NEAR_H
#define MEIRO_VIEW_MODEL_NEAR_H

#include "view/model_projection.h"

/* How many cells of each side model_draw_near shows in an area. */
meiro_point model_span(meiro_point size, rect area);

/* The rows in which it shows a whole maze, given columns enough. */
int model_rows_for(meiro_point size);

/*
 * Draws the cells around the map's focus, as many as stay legible whichever way they are turned.
 * Each level has a dotted rim. The area bounds the cost, and what is known never moves the picture.
 */
void model_draw_near(canvas *page, const slice *map, pose player, double turn,
                     const model_marks *marks);

#endif
