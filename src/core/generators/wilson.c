/*
 * Walks at random from each uncarved cell until it meets the maze, then carves the walk without
 * its loops. Every perfect maze is equally likely.
 */
#include "core/generators/carver.h"

#include <stdlib.h>

typedef struct walker {
    uint8_t *exits;             /* the way by which the walk last left each cell */
    meiro_dir dirs[MEIRO_DIRS]; /* those along which the maze is more than one cell long */
    uint32_t dir_count;
} walker;

/* Overwriting a cell's exit is what erases the loop since the last visit. */
static bool wander(meiro_carver *carver, const walker *walk, meiro_cell cell)
{
    const meiro_maze *maze = &carver->maze;
    for (unsigned inner; (inner = maze->open[cell]) & MEIRO_UNCARVED;) {
        const meiro_dir dir = walk->dirs[meiro_random_below(&carver->random, walk->dir_count)];
        walk->exits[cell] = (uint8_t)dir;
        /* Staying put at the outer wall leaves the other ways equally likely. */
        cell += (meiro_cell)maze->stride[dir] * (inner >> dir & 1);
        if (!meiro_pace_tick(&carver->pace, 1))
            return false;
    }
    return true;
}

static bool follow(meiro_carver *carver, const walker *walk, meiro_cell cell)
{
    meiro_maze *maze = &carver->maze;
    meiro_faces entry = 0;
    while (maze->open[cell] & MEIRO_UNCARVED) {
        const meiro_dir dir = (meiro_dir)walk->exits[cell];
        maze->open[cell] = entry | meiro_face(dir);
        entry = meiro_entry_face(dir);
        cell = meiro_maze_step(maze, cell, dir);
        if (!meiro_pace_advance(&carver->pace, 1))
            return false;
    }
    maze->open[cell] |= entry;
    return true;
}

static bool join_all(meiro_carver *carver, walker *walk)
{
    meiro_maze *maze = &carver->maze;
    const unsigned corners = maze->open[0] | maze->open[maze->cells - 1];
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (corners & meiro_face(dir))
            walk->dirs[walk->dir_count++] = dir;
    /* Any first cell gives the same odds, and the centre gives the shortest walks. */
    const meiro_point centre = {maze->size.x / 2, maze->size.y / 2, maze->size.z / 2};
    meiro_carve_into(maze, meiro_maze_cell(maze, centre), MEIRO_NO_DIR);
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        if (!wander(carver, walk, cell) || !follow(carver, walk, cell))
            return false;
    return true;
}

bool meiro_wilson(meiro_carver *carver)
{
    walker walk = {.exits = calloc(carver->maze.cells, sizeof *walk.exits)};
    if (!walk.exits)
        return meiro_fail_memory(carver->pace.error);
    const bool ok = meiro_carver_fill(carver) && join_all(carver, &walk);
    free(walk.exits);
    return ok;
}
