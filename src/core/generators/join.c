/* Finishes a maze in a mask, where a generator may have strayed outside or left separate pieces. */
#include "core/generators/carver.h"
#include "core/generators/sets.h"

#include <stdlib.h>

/* Closes the passages that leave the mask, and puts the cells that the others join in sets. */
static bool find_pieces(meiro_carver *carver, int32_t *links)
{
    meiro_maze *maze = &carver->maze;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const unsigned open = maze->open[cell] &= carver->mask[cell];
        for (unsigned axis = 0; axis < MEIRO_AXES; axis++)
            if (open & meiro_face(meiro_axis_dir(axis)))
                meiro_sets_merge(links, cell, meiro_maze_step(maze, cell, meiro_axis_dir(axis)));
        if (!meiro_work_advance(&carver->counter, 1))
            return false;
    }
    return true;
}

/* Lists the walls that part two pieces: those within a level in walls[0], and floors in walls[1].
 */
static bool list_walls(meiro_carver *carver, int32_t *links, meiro_moves walls[2])
{
    const meiro_maze *maze = &carver->maze;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        if (!meiro_work_advance(&carver->counter, 1))
            return false;
        const unsigned closed = carver->mask[cell] ^ maze->open[cell];
        const meiro_cell root = meiro_sets_root(links, cell);
        for (unsigned axis = 0; closed && axis < MEIRO_AXES; axis++) {
            const meiro_dir dir = meiro_axis_dir(axis);
            const meiro_cell next = meiro_maze_step(maze, cell, dir);
            if (!(closed & meiro_face(dir)) || meiro_sets_root(links, next) == root)
                continue;
            meiro_moves *list = &walls[axis == MEIRO_Z];
            if (!meiro_moves_reserve(list, 1, carver->counter.error))
                return false;
            list->items[list->count++] = meiro_move_into(next, dir);
        }
    }
    return true;
}

/* Takes the walls in random order, and opens each that still parts two pieces. */
static bool open_walls(meiro_carver *carver, int32_t *links, meiro_moves *walls)
{
    while (walls->count > 0) {
        meiro_move *wall =
            &walls->items[meiro_random_below(&carver->random, (uint32_t)walls->count)];
        const meiro_cell cell = meiro_move_cell(*wall);
        const meiro_dir back = meiro_dir_opposite(meiro_move_dir(*wall));
        if (meiro_sets_merge(links, cell, meiro_maze_step(&carver->maze, cell, back)))
            meiro_maze_carve(&carver->maze, cell, back);
        *wall = walls->items[--walls->count];
        if (!meiro_work_tick(&carver->counter, 1))
            return false;
    }
    return true;
}

static meiro_cell first_of_largest(int32_t *links, uint32_t cells)
{
    meiro_cell largest = 0, first = 0;
    int32_t lowest_link = 0;
    for (meiro_cell cell = 0; cell < cells; cell++) {
        if (links[cell] < lowest_link) {
            lowest_link = links[cell];
            largest = cell;
        }
    }
    while (meiro_sets_root(links, first) != largest)
        first++;
    return first;
}

bool meiro_join_pieces(meiro_carver *carver, meiro_cell *start)
{
    int32_t *links = calloc(carver->maze.cells, sizeof *links);
    if (!links)
        return meiro_fail_memory(carver->counter.error);
    meiro_moves walls[2] = {{0}};
    const bool ok = find_pieces(carver, links) && list_walls(carver, links, walls) &&
                    open_walls(carver, links, &walls[0]) && open_walls(carver, links, &walls[1]);
    if (ok)
        *start = first_of_largest(links, carver->maze.cells);
    free(walls[0].items);
    free(walls[1].items);
    free(links);
    return ok;
}
