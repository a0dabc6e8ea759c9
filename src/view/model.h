/* The map in three dimensions: a wireframe of the passages, seen from outside. */
#ifndef MEIRO_VIEW_MODEL_H
#define MEIRO_VIEW_MODEL_H

#include "view/slice.h"

enum { MODEL_MOST_ZOOM = 4 };

typedef struct model_angle {
    double turn; /* in radians, from looking north */
    double tilt; /* from looking along the levels to straight down */
    int zoom;    /* 0 fits what is shown; each step halves the span around the player */
} model_angle;

/* Draws in the area, and in the style, of a map. The player's level is the brightest. */
void model_draw(canvas *page, const slice *map, pose player, model_angle angle);

#endif
