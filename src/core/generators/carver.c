#include "core/generators/carver.h"

#include <string.h>

static void share_out(uint32_t ends[], const uint32_t weights[MEIRO_DIRS], unsigned faces)
{
    uint64_t sums[MEIRO_DIRS], total = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        total += faces & meiro_face(dir) ? weights[dir] : 0;
        sums[dir] = total;
    }
    if (total == 0) {
        share_out(ends, (const uint32_t[]){1, 1, 1, 1, 1, 1}, faces);
        return;
    }
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        ends[dir] = (uint32_t)((sums[dir] << 31) / total);
}

uint32_t meiro_carver_weight(const meiro_carver *carver, bool vertical, bool straight)
{
    return (vertical ? carver->vertical : MEIRO_UNBIASED) *
           (straight ? carver->straight : MEIRO_UNBIASED);
}

void meiro_carver_weigh(meiro_carver *carver, uint32_t vertical, uint32_t straight)
{
    carver->vertical = vertical;
    carver->straight = straight;
    for (meiro_dir last = MEIRO_NORTH; last <= MEIRO_NO_DIR; last++) {
        uint32_t weights[MEIRO_DIRS];
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            weights[dir] = meiro_carver_weight(carver, meiro_dir_is_vertical(dir), dir == last);
        for (unsigned faces = 1; faces <= MEIRO_ALL_FACES; faces++) {
            share_out(carver->odds[last][faces], weights, faces);
            meiro_carver_pick(carver, last, faces); /* only to draw the first in advance */
        }
    }
}

/* Of the two faces along an axis, those that are inner at that place. */
static unsigned inner_pair(int32_t place, int32_t size, meiro_dir rising)
{
    return (place > 0 ? meiro_entry_face(rising) : 0U) |
           (place < size - 1 ? meiro_face(rising) : 0U);
}

static void keep_to_mask(meiro_faces *row, const meiro_faces *mask, int32_t length)
{
    for (int32_t x = 0; x < length; x++)
        row[x] = row[x] & mask[x] ? row[x] & (mask[x] | MEIRO_UNCARVED) : 0;
}

static bool apply_mask(meiro_carver *carver)
{
    const meiro_maze *maze = &carver->maze;
    for (meiro_cell first = 0; first < maze->cells; first += (meiro_cell)maze->size.x) {
        keep_to_mask(&maze->open[first], &carver->mask[first], maze->size.x);
        if (!meiro_work_tick(&carver->counter, 1 + (uint32_t)maze->size.x / 4))
            return false;
    }
    return true;
}

bool meiro_carver_fill(meiro_carver *carver)
{
    const meiro_point size = carver->maze.size;
    carver->row = size.y > 1 ? size.x : 0;
    carver->level = size.z > 1 ? size.x * size.y : 0;
    carver->first_safe = (uint32_t)(size.z > 1 ? carver->level : carver->row);
    carver->safe_count = carver->maze.cells - 2 * carver->first_safe;
    meiro_faces *row = carver->maze.open;
    for (int32_t z = 0; z < size.z; z++) {
        for (int32_t y = 0; y < size.y; y++, row += size.x) {
            const unsigned inner = inner_pair(z, size.z, MEIRO_UP) |
                                   inner_pair(y, size.y, MEIRO_SOUTH) | meiro_face(MEIRO_EAST) |
                                   meiro_face(MEIRO_WEST);
            memset(row, (int)(MEIRO_UNCARVED | inner), (size_t)size.x);
            row[0] ^= meiro_face(MEIRO_WEST);
            row[size.x - 1] ^= meiro_face(MEIRO_EAST);
            if (!meiro_work_tick(&carver->counter, 1 + (uint32_t)size.x / 16))
                return false;
        }
    }
    return !carver->mask || apply_mask(carver);
}

static meiro_cell draw_root(meiro_carver *carver)
{
    /* So many draws nearly always hit a mask, where a scan would always stop at its edge. */
    enum { MOST_DRAWS = 64 };
    const meiro_maze *maze = &carver->maze;
    meiro_cell cell = meiro_random_below(&carver->random, maze->cells);
    for (int draws = 1; draws < MOST_DRAWS && !(maze->open[cell] & MEIRO_UNCARVED); draws++)
        cell = meiro_random_below(&carver->random, maze->cells);
    return cell;
}

bool meiro_carver_next_root(meiro_carver *carver, meiro_roots *roots)
{
    const meiro_maze *maze = &carver->maze;
    while (roots->passed < (carver->mask ? maze->cells : 1) && !roots->cancelled) {
        if (roots->passed++ == 0)
            roots->cell = draw_root(carver);
        else
            roots->cell = roots->cell + 1 < maze->cells ? roots->cell + 1 : 0;
        if (maze->open[roots->cell] & MEIRO_UNCARVED)
            return true;
        roots->cancelled = !meiro_work_tick(&carver->counter, 1);
    }
    return false;
}

bool meiro_carve_corridor(meiro_maze *maze, meiro_cell corner, meiro_point size)
{
    if ((size.x > 1) + (size.y > 1) + (size.z > 1) > 1)
        return false;
    const meiro_dir dir = size.x > 1 ? MEIRO_EAST : size.y > 1 ? MEIRO_SOUTH : MEIRO_UP;
    for (int32_t steps = size.x * size.y * size.z - 1; steps > 0; steps--) {
        meiro_maze_carve(maze, corner, dir);
        corner = meiro_maze_step(maze, corner, dir);
    }
    return true;
}
