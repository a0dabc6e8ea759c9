#include "format/picture/raster.h"

#include "format/picture/font.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(MEIRO_INK_PAPER == 0, "calloc gives blank paper");
_Static_assert(MEIRO_INKS <= 1 << MEIRO_RASTER_DEPTH, "a pixel holds any ink");

/* From the first corner up to, but not including, the second. What is off the paper is left out. */
static void fill(meiro_raster *raster, meiro_pen_ink ink, meiro_xy from, meiro_xy before)
{
    const int64_t left = meiro_max64(from.x, 0), right = meiro_min64(before.x, raster->size.x);
    const int64_t bottom = meiro_min64(before.y, raster->size.y);
    const int64_t first_pair = (left + 1) / 2, pairs = right / 2 - first_pair;
    for (int64_t y = meiro_max64(from.y, 0); y < bottom && left < right; y++) {
        uint8_t *row = raster->pixels + (size_t)y * raster->row_bytes;
        if (left % 2)
            row[left / 2] = (uint8_t)((row[left / 2] & 0xf0) | ink);
        if (pairs > 0)
            memset(row + first_pair, (int)(ink << 4 | ink), (size_t)pairs);
        if (right % 2)
            row[right / 2] = (uint8_t)((row[right / 2] & 0x0f) | ink << 4);
    }
}

/* Whether the pixel is under a line with round ends. One of odd width is centred on a pixel. */
static bool covers(int64_t width, meiro_xy from, meiro_xy to, int64_t x, int64_t y)
{
    const double shift = width % 2 ? 0 : 0.5;
    const double px = (double)(x - from.x) + shift, py = (double)(y - from.y) + shift;
    const double dx = (double)(to.x - from.x), dy = (double)(to.y - from.y);
    const double along = px * dx + py * dy, squared = dx * dx + dy * dy;
    const double t = along <= 0 ? 0 : along >= squared ? 1 : along / squared;
    const double off_x = px - t * dx, off_y = py - t * dy;
    return 4 * (off_x * off_x + off_y * off_y) <= (double)(width * width);
}

static void draw_line(meiro_pen *pen, meiro_stroke stroke, meiro_xy from, meiro_xy to)
{
    meiro_raster *raster = (meiro_raster *)pen;
    const int64_t back = stroke.width / 2, on = stroke.width - back;
    const meiro_xy first = {meiro_min64(from.x, to.x) - back, meiro_min64(from.y, to.y) - back};
    const meiro_xy before = {meiro_max64(from.x, to.x) + on, meiro_max64(from.y, to.y) + on};
    if (stroke.square) {
        fill(raster, stroke.ink, first, before);
        return;
    }
    /* The shape is convex, so each row of it is one span. */
    for (int64_t y = first.y; y < before.y; y++) {
        int64_t left = first.x, right = before.x;
        while (left < right && !covers(stroke.width, from, to, left, y))
            left++;
        while (left < right && !covers(stroke.width, from, to, right - 1, y))
            right--;
        fill(raster, stroke.ink, (meiro_xy){left, y}, (meiro_xy){right, y + 1});
    }
}

static void draw_polygon(meiro_pen *pen, meiro_pen_ink ink, const meiro_xy *corners, size_t count)
{
    int64_t top = INT64_MAX, bottom = INT64_MIN;
    for (size_t i = 0; i < count; i++) {
        top = meiro_min64(top, corners[i].y);
        bottom = meiro_max64(bottom, corners[i].y);
    }
    for (int64_t y = top; y < bottom; y++) {
        int64_t left = INT64_MAX, right = INT64_MIN;
        for (size_t i = 0; i < count; i++) {
            const meiro_xy a = corners[i], b = corners[i + 1 < count ? i + 1 : 0];
            if ((a.y <= y) == (b.y <= y))
                continue;
            /* Where the edge crosses the middle of the row, to the nearest pixel. */
            const double share = ((double)(y - a.y) + 0.5) / (double)(b.y - a.y);
            const int64_t x = (int64_t)((double)a.x + share * (double)(b.x - a.x) + 0.5);
            left = meiro_min64(left, x);
            right = meiro_max64(right, x);
        }
        fill((meiro_raster *)pen, ink, (meiro_xy){left, y}, (meiro_xy){right, y + 1});
    }
}

meiro_raster meiro_raster_new(meiro_xy size)
{
    const size_t row_bytes = (size_t)(size.x + 1) / 2;
    return (meiro_raster){.pen = {draw_line, draw_polygon, meiro_font_draw, false},
                          .size = size,
                          .row_bytes = row_bytes,
                          .pixels = calloc((size_t)size.y, row_bytes)};
}
