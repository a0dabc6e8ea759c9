/*
 * Walks at random from each uncarved cell until it meets the maze, then carves the walk without
 * its loops. Every perfect maze is equally likely.
 */
#include "core/generators/carver.h"

#include <stdlib.h>

/* A maze this many times longer than wide needs a spine, whose walk keeps within LEASH widths. */
enum { SLENDER = 64, LEASH = 16 };

/* Added to an exit that the spine's walk has set. */
enum { VISITED = 8 };

typedef struct walker {
    uint8_t *exits;             /* the way by which the walk last left each cell */
    meiro_dir dirs[MEIRO_DIRS]; /* those along which the maze is more than one cell long */
    uint32_t dir_count;
} walker;

static meiro_dir any_dir(meiro_carver *carver, const walker *walk)
{
    return walk->dirs[meiro_random_below(&carver->random, walk->dir_count)];
}

/* Overwriting a cell's exit is what erases the loop since the last visit. */
static bool wander(meiro_carver *carver, const walker *walk, meiro_cell cell)
{
    const meiro_maze *maze = &carver->maze;
    for (unsigned inner; (inner = maze->open[cell]) & MEIRO_UNCARVED;) {
        const meiro_dir dir = any_dir(carver, walk);
        walk->exits[cell] = (uint8_t)dir;
        /* Staying put at the outer wall leaves the other ways equally likely. */
        cell += (meiro_cell)maze->stride[dir] * (inner >> dir & 1);
        if (!meiro_work_tick(&carver->counter, 1))
            return false;
    }
    return true;
}

static bool follow(meiro_carver *carver, const walker *walk, meiro_cell cell)
{
    meiro_maze *maze = &carver->maze;
    meiro_faces entry = 0;
    while (maze->open[cell] & MEIRO_UNCARVED) {
        const meiro_dir dir = (meiro_dir)(walk->exits[cell] % VISITED);
        maze->open[cell] = entry | meiro_face(dir);
        entry = meiro_entry_face(dir);
        cell = meiro_maze_step(maze, cell, dir);
        if (!meiro_work_advance(&carver->counter, 1))
            return false;
    }
    maze->open[cell] |= entry;
    return true;
}

/*
 * Carves the route between the first and last cells of a slender maze, which a free walk would
 * take the square of its length to cross. The ways by which a walk first enters each cell give
 * routes with the same odds as erasing its loops (Aldous and Broder), and then nothing is learnt
 * from wandering far back over old ground. Keeping the walk within `leash` of its best changes the
 * odds by an amount that falls exponentially with the leash's length in widths.
 */
static bool lay_spine(meiro_carver *carver, const walker *walk, meiro_dir onward, int32_t leash)
{
    meiro_maze *maze = &carver->maze;
    const meiro_dir back = meiro_dir_opposite(onward);
    int32_t behind = 0;
    walk->exits[0] = VISITED;
    for (meiro_cell cell = 0; cell != maze->cells - 1;) {
        const meiro_dir dir = any_dir(carver, walk);
        if (!meiro_work_tick(&carver->counter, 1))
            return false;
        if (!(maze->open[cell] & meiro_face(dir)) || (behind == leash && dir == back))
            continue;
        behind += (dir == back) - (behind > 0 && dir == onward);
        cell = meiro_maze_step(maze, cell, dir);
        if (!walk->exits[cell])
            walk->exits[cell] = (uint8_t)(VISITED + meiro_dir_opposite(dir));
    }
    meiro_carve_into(maze, 0, MEIRO_NO_DIR);
    return follow(carver, walk, maze->cells - 1);
}

/* Carves something for the first walk to meet. */
static bool begin(meiro_carver *carver, const walker *walk)
{
    meiro_maze *maze = &carver->maze;
    const meiro_point size = maze->size;
    const int32_t sides[MEIRO_AXES] = {size.x, size.y, size.z};
    for (unsigned axis = 0; axis < MEIRO_AXES; axis++) {
        const int32_t a = sides[(axis + 1) % MEIRO_AXES], b = sides[(axis + 2) % MEIRO_AXES];
        const int32_t width = a > b ? a : b;
        if (sides[axis] > SLENDER * width)
            return lay_spine(carver, walk, meiro_axis_dir(axis), LEASH * width);
    }
    /* Any one cell gives the same odds, and the centre gives the shortest walks. */
    const meiro_point centre = {size.x / 2, size.y / 2, size.z / 2};
    meiro_carve_into(maze, meiro_maze_cell(maze, centre), MEIRO_NO_DIR);
    return true;
}

static bool join_all(meiro_carver *carver, walker *walk)
{
    const meiro_maze *maze = &carver->maze;
    const unsigned corners = maze->open[0] | maze->open[maze->cells - 1];
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (corners & meiro_face(dir))
            walk->dirs[walk->dir_count++] = dir;
    if (!begin(carver, walk))
        return false;
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        if (!wander(carver, walk, cell) || !follow(carver, walk, cell) ||
            !meiro_work_tick(&carver->counter, 1))
            return false;
    return true;
}

bool meiro_wilson(meiro_carver *carver)
{
    walker walk = {.exits = calloc(carver->maze.cells, sizeof *walk.exits)};
    if (!walk.exits)
        return meiro_fail_memory(carver->counter.error);
    const bool ok = meiro_carver_fill(carver) && join_all(carver, &walk);
    free(walk.exits);
    return ok;
}
