/* Opens dead ends, which turns a perfect maze into one with loops. */
#include "core/generators/carver.h"

static bool is_dead_end(meiro_faces open)
{
    return (open & (open - 1)) == 0;
}

/* Without a mask, every dead end has a wall that can be opened. */
static bool is_stuck(const meiro_carver *carver, meiro_cell cell)
{
    return carver->mask && carver->mask[cell] == carver->maze.open[cell];
}

/* The step that leads into a dead end. */
static meiro_dir way_in(meiro_faces open)
{
    meiro_dir dir = MEIRO_NORTH;
    while (dir < MEIRO_DOWN && meiro_entry_face(dir) != open)
        dir++;
    return dir;
}

bool meiro_open_dead_ends(meiro_carver *carver, uint32_t percent)
{
    meiro_maze *maze = &carver->maze;
    uint32_t ahead = 0; /* dead ends that the scan has yet to pass */
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        ahead += is_dead_end(maze->open[cell]);
        if (!meiro_work_tick(&carver->counter, 1))
            return false;
    }
    for (meiro_cell cell = 0; carver->mask && cell < maze->cells; cell++) {
        ahead -= is_dead_end(maze->open[cell]) && is_stuck(carver, cell);
        if (!meiro_work_tick(&carver->counter, 1))
            return false;
    }
    /* Each is opened with the chance `wanted` / `ahead`, which opens an exact number, evenly. */
    int64_t wanted = ((int64_t)ahead * percent + 50) / 100;
    for (meiro_cell cell = 0; cell < maze->cells && wanted > 0; cell++) {
        if (!meiro_work_advance(&carver->counter, 1))
            return false;
        const meiro_faces open = maze->open[cell];
        if (!is_dead_end(open) || is_stuck(carver, cell) ||
            meiro_random_below(&carver->random, ahead--) >= wanted)
            continue;
        const unsigned inner =
            carver->mask ? carver->mask[cell] : meiro_maze_inner_faces(maze, cell);
        const meiro_dir dir = meiro_carver_pick(carver, way_in(open), inner ^ open).dir;
        const meiro_cell next = meiro_maze_step(maze, cell, dir);
        const bool opens_two = is_dead_end(maze->open[next]);
        wanted -= 1 + opens_two;
        ahead -= opens_two && next > cell;
        meiro_maze_carve(maze, cell, dir);
    }
    return true;
}
