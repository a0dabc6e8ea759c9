/* The types that raster.h and its private raster_cell.h share. */
#ifndef MEIRO_VIEW_RASTER_TYPES_H
#define MEIRO_VIEW_RASTER_TYPES_H

#include "config/settings.h"
#include "view/canvas.h"
#include "view/polygon.h"

typedef struct stroke {
    ink color;
    int weight;       /* 1 to 3; like `corner`, it shrinks with distance */
    int corner;       /* 0 to 3: the size of an end that meets another line */
    int walls_before; /* the walls that it shows through; each makes it fainter */
} stroke;

typedef struct raster {
    rect area;
    line_style style;
    double pixels_per_row;
    struct raster_cell *cells;
} raster;

#endif
