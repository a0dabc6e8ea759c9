/* The map in three dimensions: a wireframe of the passages, a plate for each level. */
#ifndef MEIRO_VIEW_MODEL_H
#define MEIRO_VIEW_MODEL_H

#include "view/slice.h"

enum { MODEL_MOST_ZOOM = 5 };

typedef struct model_angle {
    double turn; /* in radians, from looking north */
    double tilt; /* how deep a cell looks for its width, above 0 and up to 1 */
    int zoom;    /* 0 fits all that is known; each step halves the span around the player */
} model_angle;

/* The angle at which lines fall on whole characters. */
#define MODEL_CLEAREST ((model_angle){0, 1 / 3.0, 0})

/* That angle, zoomed in until each cell has a row. */
model_angle model_clearest(const slice *map, pose player);

/* Draws in the area of a map, in braille or ASCII. The player's level is the brightest. */
void model_draw(canvas *page, const slice *map, pose player, model_angle angle);

/* How many cells of each side model_draw_near shows in an area. */
meiro_point model_span(meiro_point size, rect area);

/* The rows in which it shows a whole maze, given columns enough. */
int model_rows_for(meiro_point size);

/*
 * Draws the cells around the map's focus, as many as stay legible whichever way they are turned.
 * Each level has a dotted rim. The area bounds the cost, and what is known never moves the picture.
 */
void model_draw_near(canvas *page, const slice *map, pose player, double turn);

#endif
