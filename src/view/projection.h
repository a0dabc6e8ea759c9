/*
 * From places to spots. A point at (right, up, ahead) of the eye, in cells, lands at
 * (right, up) * 1.6 * 2^(0.5 - ahead) half-views from the centre, so that from the middle of a
 * cell the frames of a corridor span 0.8, 0.4, 0.2 of the view and so on.
 */
#ifndef MEIRO_VIEW_PROJECTION_H
#define MEIRO_VIEW_PROJECTION_H

#include "view/camera.h"
#include "view/polygon.h"

#include <math.h>

/* The nearness of the last frame that reaches about a pixel from the middle of the view. */
static inline double projection_horizon(double half_view)
{
    const double least_pixels = 0.7, first_frame = 0.8;
    return least_pixels / (first_frame * half_view);
}

/* How many pixels a cell spans at that nearness, in a view of `half_view` pixels to each side. */
static inline double projection_cell_size(double half_view, double nearness)
{
    return 1.6 * nearness * half_view;
}

static inline spot projection_of(double half_view, vector place)
{
    const double nearness = exp2(0.5 - place.z), size = projection_cell_size(half_view, nearness);
    return (spot){place.x * size, -place.y * size, nearness};
}

#endif
