/* The map in three dimensions: a wireframe of the passages, a plate for each level. */
#ifndef MEIRO_VIEW_MODEL_H
#define MEIRO_VIEW_MODEL_H

#include "view/model_projection.h"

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
void model_draw(canvas *page, const slice *map, pose player, model_angle angle,
                const model_marks *marks);

#endif
