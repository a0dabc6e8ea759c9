#include "core/mask.h"

#include "core/work_counter.h"

#include <string.h>

/* Places along one axis of the mask, from `first` up to but not including `end`. */
typedef struct span {
    int32_t first, end;
} span;

/* The places that lie under one place of a side of `length` cells. */
static span span_under(int32_t place, int32_t length, int32_t mask_length)
{
    if (mask_length <= length) {
        const int32_t centre = (2 * place + 1) * mask_length / (2 * length);
        return (span){centre, centre + 1};
    }
    return (span){(place * mask_length + length / 2) / length,
                  ((place + 1) * mask_length + length / 2) / length};
}

static bool is_mostly_open(const meiro_maze *mask, span across, span down, span up)
{
    int32_t balance = 0;
    for (int32_t z = up.first; z < up.end; z++)
        for (int32_t y = down.first; y < down.end; y++)
            for (int32_t x = across.first; x < across.end; x++)
                balance += mask->open[meiro_maze_cell(mask, (meiro_point){x, y, z})] ? 1 : -1;
    return balance >= 0;
}

/* Whether a place has the same span as the one before it, and so can be copied from there. */
static bool repeats(int32_t place, int32_t length, int32_t mask_length)
{
    return place > 0 && span_under(place, length, mask_length).first ==
                            span_under(place - 1, length, mask_length).first;
}

static void stretch_row(meiro_maze *maze, const meiro_maze *mask, int32_t y, int32_t z)
{
    const meiro_point size = maze->size;
    meiro_faces *row = &maze->open[meiro_maze_cell(maze, (meiro_point){0, y, z})];
    if (repeats(z, size.z, mask->size.z)) {
        memcpy(row, row - maze->stride[MEIRO_UP], (size_t)size.x);
    } else if (repeats(y, size.y, mask->size.y)) {
        memcpy(row, row - size.x, (size_t)size.x);
    } else {
        const span down = span_under(y, size.y, mask->size.y);
        const span up = span_under(z, size.z, mask->size.z);
        for (int32_t x = 0; x < size.x; x++)
            row[x] = is_mostly_open(mask, span_under(x, size.x, mask->size.x), down, up)
                         ? MEIRO_INSIDE
                         : 0;
    }
}

meiro_maze *meiro_mask_fit(const meiro_maze *mask, meiro_point size, const meiro_progress *progress,
                           meiro_error *error)
{
    meiro_maze *maze = meiro_maze_new(size, error);
    if (!maze)
        return NULL;
    meiro_work_counter counter = {progress, error, "fitting the mask", .total = maze->cells};
    bool ok = true;
    for (int32_t row = 0; ok && row < size.y * size.z; row++) {
        stretch_row(maze, mask, row % size.y, row / size.y);
        ok = meiro_work_advance(&counter, (uint32_t)size.x);
    }
    if (ok && meiro_mask_connect(maze, progress, error))
        return maze;
    meiro_maze_free(maze);
    return NULL;
}

/* Connects a row to the cells east, south and above. Returns the faces that any of its cells has.
 */
static unsigned connect_row(meiro_maze *maze, int32_t y, int32_t z)
{
    const meiro_point size = maze->size;
    meiro_cell cell = meiro_maze_cell(maze, (meiro_point){0, y, z});
    unsigned faces = 0;
    for (int32_t x = 0; x < size.x; x++, cell++) {
        if (!(maze->open[cell] & MEIRO_INSIDE))
            continue;
        if (x + 1 < size.x && maze->open[cell + 1])
            meiro_maze_carve(maze, cell, MEIRO_EAST);
        if (y + 1 < size.y && maze->open[meiro_maze_step(maze, cell, MEIRO_SOUTH)])
            meiro_maze_carve(maze, cell, MEIRO_SOUTH);
        if (z + 1 < size.z && maze->open[meiro_maze_step(maze, cell, MEIRO_UP)])
            meiro_maze_carve(maze, cell, MEIRO_UP);
        faces |= maze->open[cell] &= MEIRO_ALL_FACES;
    }
    return faces;
}

bool meiro_mask_connect(meiro_maze *maze, const meiro_progress *progress, meiro_error *error)
{
    const meiro_point size = maze->size;
    meiro_work_counter counter = {progress, error, "opening the mask", .total = maze->cells};
    unsigned faces = 0;
    for (int32_t row = 0; row < size.y * size.z; row++) {
        faces |= connect_row(maze, row % size.y, row / size.y);
        if (!meiro_work_advance(&counter, (uint32_t)size.x))
            return false;
    }
    return faces || meiro_fail(error, 0, "at %dx%dx%d, the mask has no two open cells side by side",
                               size.x, size.y, size.z);
}
