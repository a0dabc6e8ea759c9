#include "view/polygon.h"

#include <math.h>
#include <string.h>

/* Far above rounding errors, and far below a pixel. */
static const double slack = 1e-6;

static spot corner_after(const polygon *shape, int i)
{
    return shape->corners[i + 1 < shape->count ? i + 1 : 0];
}

/* Positive where the point is on the inner side of the edge from a to b. */
static double inward(spot a, spot b, spot point)
{
    const double side = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
    return fabs(side) < slack ? 0 : side;
}

bool polygon_shows(const polygon *shape)
{
    double area = 0;
    for (int i = 2; i < shape->count; i++)
        area += inward(shape->corners[0], shape->corners[i - 1], shape->corners[i]);
    return area > 0;
}

static void add_corner(polygon *shape, spot corner)
{
    if (shape->count < POLYGON_CORNERS)
        shape->corners[shape->count++] = corner;
}

static void cut(polygon *shape, spot a, spot b)
{
    polygon kept;
    kept.count = 0;
    for (int i = 0; i < shape->count; i++) {
        const spot here = shape->corners[i], next = corner_after(shape, i);
        const double from = inward(a, b, here), to = inward(a, b, next);
        if (from >= 0)
            add_corner(&kept, here);
        if (from * to < 0)
            add_corner(&kept, spot_between(here, next, from / (from - to)));
    }
    shape->count = kept.count;
    memcpy(shape->corners, kept.corners, (size_t)kept.count * sizeof *kept.corners);
}

bool polygon_clip(polygon *shape, const polygon *window)
{
    for (int i = 0; i < window->count && shape->count > 2; i++)
        cut(shape, window->corners[i], corner_after(window, i));
    return polygon_shows(shape);
}

span polygon_clip_line(const polygon *window, spot a, spot b)
{
    span part = WHOLE_SPAN;
    for (int i = 0; i < window->count; i++) {
        const spot here = window->corners[i], next = corner_after(window, i);
        const double from = inward(here, next, a), to = inward(here, next, b);
        if (from < 0 && to < 0)
            return (span){0, 0};
        if (from < 0)
            part.from = fmax(part.from, from / (from - to));
        else if (to < 0)
            part.to = fmin(part.to, from / (from - to));
    }
    return part.to - part.from > slack ? part : (span){0, 0};
}

void polygon_span(const polygon *shape, double *top, double *bottom)
{
    *top = INFINITY;
    *bottom = -INFINITY;
    for (int i = 0; i < shape->count; i++) {
        *top = fmin(*top, shape->corners[i].y);
        *bottom = fmax(*bottom, shape->corners[i].y);
    }
}

spot polygon_intersection(spot a, spot b, spot c, spot d)
{
    const double from = inward(c, d, a), to = inward(c, d, b);
    return from == to ? a : spot_between(a, b, from / (from - to));
}

bool polygon_cross(const polygon *shape, double y, spot *left, spot *right)
{
    *left = (spot){.x = INFINITY};
    *right = (spot){.x = -INFINITY};
    for (int i = 0; i < shape->count; i++) {
        const spot a = shape->corners[i], b = corner_after(shape, i);
        if ((a.y - y) * (b.y - y) > slack || fabs(b.y - a.y) < slack)
            continue;
        const spot crossing = spot_between(a, b, (y - a.y) / (b.y - a.y));
        if (crossing.x < left->x)
            *left = crossing;
        if (crossing.x > right->x)
            *right = crossing;
    }
    return left->x <= right->x;
}
