#include "format/silhouette.h"

#include "core/bounds.h"
#include "core/mask.h"
#include "core/search.h"
#include "core/stats.h"
#include "format/text.h"

#include <string.h>

static uint8_t *row_of(const meiro_silhouette *drawing, int32_t y)
{
    return &drawing->ink[(size_t)y * (size_t)drawing->width];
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
    size_t scale = meiro_common_divisor((size_t)width, (size_t)(box.bottom - box.top));
    bool has_edge = false;
    for (int32_t y = box.top; y < box.bottom && scale > 1; y++) {
        const uint8_t *row = row_of(drawing, y) + box.left;
        if (y > box.top && memcmp(row, row - drawing->width, (size_t)width) == 0)
            continue;
        scale = meiro_common_divisor(scale, (size_t)(y - box.top));
        has_edge |= memchr(row, 0, (size_t)width) != NULL;
        for (int32_t x = 1; x < width; x++)
            if (row[x] != row[x - 1])
                scale = meiro_common_divisor(scale, (size_t)x);
    }
    return has_edge ? (int32_t)scale : 1;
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

void meiro_silhouette_invert(meiro_silhouette *drawing)
{
    for (size_t i = 0; i < (size_t)drawing->width * (size_t)drawing->height; i++)
        drawing->ink[i] ^= 1;
}

/* Spreads the search from every blank at the edge, so that it reaches all that is not enclosed. */
static bool reach_outside(const meiro_silhouette *drawing, meiro_search *search)
{
    const int32_t right = drawing->width - 1, bottom = drawing->height - 1;
    for (int32_t y = 0; y <= bottom; y++) {
        for (int32_t x = 0; x <= right; x += y == 0 || y == bottom ? 1 : meiro_max(right, 1)) {
            const meiro_cell cell = (meiro_cell)(y * drawing->width + x);
            if (!drawing->ink[cell] && !search->states[cell] && !meiro_search_run(search, cell))
                return false;
        }
    }
    return true;
}

bool meiro_silhouette_fill_outline(meiro_silhouette *drawing, const meiro_progress *progress,
                                   meiro_error *error)
{
    /* A ring that is meant as the shape, such as a letter O, has more ink than this. */
    enum { LEAST_AREA_PER_INK = 4 };
    const size_t cells = (size_t)drawing->width * (size_t)drawing->height;
    size_t inked = 0;
    for (size_t cell = 0; cell < cells; cell++)
        inked += drawing->ink[cell];
    if (inked == 0 || LEAST_AREA_PER_INK * inked > cells)
        return true;
    meiro_maze *blanks = meiro_silhouette_mask(drawing, false, progress, error);
    if (!blanks)
        return false;
    meiro_search search;
    const bool ok = meiro_search_begin(&search, blanks, "filling the outline", progress, error) &&
                    reach_outside(drawing, &search);
    if (ok && LEAST_AREA_PER_INK * inked <= cells - search.counter.done)
        for (size_t cell = 0; cell < cells; cell++)
            drawing->ink[cell] = !search.states[cell];
    meiro_search_end(&search);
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
