/* Convex shapes on the screen, and clipping against them. */
#ifndef MEIRO_VIEW_POLYGON_H
#define MEIRO_VIEW_POLYGON_H

#include <stdbool.h>

/* A place in a picture, in square pixels right of and below its centre. */
typedef struct spot {
    double x, y;
    double nearness; /* 1 at the near frame, a half at the mid frame, and so on */
} spot;

enum { POLYGON_CORNERS = 16 };

/* Corners run clockwise. */
typedef struct polygon {
    int count;
    spot corners[POLYGON_CORNERS];
} polygon;

/* A part of a line, as shares of the way along it. Empty unless from < to. */
typedef struct span {
    double from, to;
} span;

#define WHOLE_SPAN ((span){0, 1})

static inline spot spot_between(spot a, spot b, double share)
{
    return (spot){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share,
                  a.nearness + (b.nearness - a.nearness) * share};
}

/* Whether it has an area, and is not seen from behind, where its corners run the other way. */
bool polygon_shows(const polygon *shape);

/* Cuts away what lies outside the window, and says whether anything shows. */
bool polygon_clip(polygon *shape, const polygon *window);

/* The part of the line from a to b that is inside the window or on its border. */
span polygon_clip_line(const polygon *window, spot a, spot b);

/* The least and the greatest y of its corners. */
void polygon_span(const polygon *shape, double *top, double *bottom);

/* Where the line through a and b meets that through c and d; `a` if they are parallel. */
spot polygon_intersection(spot a, spot b, spot c, spot d);

/* Where the horizontal line at y enters and leaves the shape. False if it misses. */
bool polygon_cross(const polygon *shape, double y, spot *left, spot *right);

#endif
