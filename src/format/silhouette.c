#include "format/silhouette.h"

#include "core/bounds.h"
#include "core/mask.h"
#include "core/stats.h"

#include <string.h>

static uint8_t *row_of(const meiro_silhouette *drawing, int32_t y)
{
    return &drawing->ink[(size_t)y * (size_t)drawing->width];
}

static int32_t common_divisor(int32_t a, int32_t b)
{
    return b ? common_divisor(b, a % b) : a;
}

/* The part of a drawing that has ink: from `left` and `top` up to but not including the others. */
typedef struct bounds {
    int32_t left, top, right, bottom;
} bounds;

static bounds bounds_of_ink(const meiro_silhouette *drawing)
{
    bounds box = {drawing->width, drawing->height, 0, 0};
    for (int32_t y = 0; y < drawing->height; y++) {
        const uint8_t *row = row_of(drawing, y), *first = memchr(row, 1, (size_t)drawing->width);
        if (!first)
            continue;
        int32_t end = drawing->width;
        while (!row[end - 1])
            end--;
        box = (bounds){meiro_min(box.left, (int32_t)(first - row)), meiro_min(box.top, y),
                       meiro_max(box.right, end), y + 1};
    }
    return box;
}

/* The side of the largest squares that the box divides into, each all ink or all blank. */
static int32_t scale_of(const meiro_silhouette *drawing, bounds box)
{
    const int32_t width = box.right - box.left;
    int32_t scale = common_divisor(width, box.bottom - box.top);
    bool has_edge = false;
    for (int32_t y = box.top; y < box.bottom && scale > 1; y++) {
        const uint8_t *row = row_of(drawing, y) + box.left;
        if (y > box.top && memcmp(row, row - drawing->width, (size_t)width) == 0)
            continue;
        scale = common_divisor(scale, y - box.top);
        has_edge |= memchr(row, 0, (size_t)width) != NULL;
        for (int32_t x = 1; x < width; x++)
            if (row[x] != row[x - 1])
                scale = common_divisor(scale, x);
    }
    return has_edge ? scale : 1;
}

void meiro_silhouette_trim(meiro_silhouette *drawing, bool may_shrink)
{
    const bounds box = bounds_of_ink(drawing);
    if (box.right == 0)
        return;
    const int32_t scale = may_shrink ? scale_of(drawing, box) : 1;
    uint8_t *to = drawing->ink;
    for (int32_t y = box.top; y < box.bottom; y += scale)
        for (int32_t x = box.left; x < box.right; x += scale)
            *to++ = row_of(drawing, y)[x];
    drawing->width = (box.right - box.left) / scale;
    drawing->height = (box.bottom - box.top) / scale;
}

/* A row with no ink parts two levels of a maze, so it is no gap in the edge. */
bool meiro_silhouette_is_framed(const meiro_silhouette *drawing)
{
    enum { EDGE_PER_GAP = 10 };
    const int32_t width = drawing->width, height = drawing->height;
    int32_t gaps = 0;
    for (int32_t x = 0; x < width; x++)
        gaps += !row_of(drawing, 0)[x] + !row_of(drawing, height - 1)[x];
    for (int32_t y = 0; y < height; y++)
        if (memchr(row_of(drawing, y), 1, (size_t)width))
            gaps += !row_of(drawing, y)[0] + !row_of(drawing, y)[width - 1];
    return gaps * EDGE_PER_GAP <= 2 * (width + height);
}

bool meiro_silhouette_judge(const meiro_silhouette *drawing, bool *is_shape,
                            const meiro_progress *progress, meiro_error *error)
{
    const uint8_t *top = drawing->ink, *bottom = row_of(drawing, drawing->height - 1);
    const uint8_t *blank = memchr(top, 0, (size_t)drawing->width * (size_t)drawing->height);
    const int32_t last = drawing->width - 1;
    *is_shape = !blank || !top[0] || !top[last] || !bottom[0] || !bottom[last];
    if (*is_shape || meiro_silhouette_is_framed(drawing))
        return true;
    meiro_maze *blanks = meiro_silhouette_mask(drawing, false, progress, error);
    meiro_stats stats;
    const bool ok =
        blanks && meiro_measure(blanks, (meiro_cell)(blank - top), &stats, progress, error);
    *is_shape = ok && stats.unreachable > 0;
    meiro_maze_free(blanks);
    return ok;
}

meiro_maze *meiro_silhouette_mask(const meiro_silhouette *drawing, bool of_ink,
                                  const meiro_progress *progress, meiro_error *error)
{
    meiro_maze *mask = meiro_maze_new((meiro_point){drawing->width, drawing->height, 1}, error);
    if (!mask)
        return NULL;
    for (meiro_cell cell = 0; cell < mask->cells; cell++)
        mask->open[cell] = drawing->ink[cell] == of_ink ? MEIRO_INSIDE : 0;
    if (meiro_mask_connect(mask, progress, error))
        return mask;
    meiro_maze_free(mask);
    return NULL;
}
