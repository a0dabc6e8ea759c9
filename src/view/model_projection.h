/* Draws a box of cells in three dimensions, for model.c and model_near.c, which choose the scale.
 */
#ifndef MEIRO_VIEW_MODEL_PROJECTION_H
#define MEIRO_VIEW_MODEL_PROJECTION_H

#include "view/camera.h"
#include "view/raster.h"
#include "view/slice.h"

/* What a game adds. `plot` is called for each level, and uses slice_put as on any map. */
typedef struct model_marks {
    void (*plot)(const void *context, const slice *level);
    const void *context;
} model_marks;

typedef struct cell_box {
    meiro_point low, high;
} cell_box;

/* The projection is oblique: what recedes leans right by a column a row, like a '/'. */
typedef struct projection {
    const slice *map;
    raster picture;
    polygon window;
    cell_box all;
    int32_t level;    /* the player's */
    spot east, south; /* a step each way, in pixels */
    double lift;      /* from one level to the next */
    spot origin;      /* of the box's low corner */
} projection;

/* Steps through a box in reading order. False after its last point. */
bool box_next(cell_box all, meiro_point *point);

/* Starts the picture in the area of `map`. False when out of memory. */
bool projection_open(projection *view);

spot projection_place(const projection *view, vector point, double nearness);
void projection_glyph(projection *view, vector point, double nearness, canvas_cell look);

/* Draws the passages, the marks unless those are NULL, and the player, and frees the picture. */
void projection_finish(projection *view, canvas *page, pose player, const model_marks *marks);

#endif
