/* Scans the cells in order, joins each uncarved one to the maze and tunnels on until stuck. */
#include "core/generators/carver.h"

/* Carves a cell by a step in `dir`, and then uncarved neighbours for as long as there is one. */
static bool tunnel(meiro_carver *carver, meiro_cell cell, meiro_dir dir)
{
    meiro_maze *maze = &carver->maze;
    while (meiro_pace_advance(&carver->pace, 1)) {
        const unsigned ways = meiro_uncarved_among(maze, cell, meiro_carve_into(maze, cell, dir));
        if (!ways)
            return true;
        dir = meiro_carver_pick(carver, dir, ways);
        cell = meiro_maze_step(maze, cell, dir);
    }
    return false;
}

bool meiro_dig(meiro_carver *carver)
{
    const meiro_maze *maze = &carver->maze;
    if (!meiro_carver_fill(carver) || !tunnel(carver, 0, MEIRO_NO_DIR))
        return false;
    for (meiro_cell cell = 1; cell < maze->cells; cell++) {
        if (!(maze->open[cell] & MEIRO_UNCARVED))
            continue;
        const unsigned inner = maze->open[cell] & MEIRO_ALL_FACES;
        const unsigned carved = inner ^ meiro_uncarved_among(maze, cell, inner);
        const meiro_dir join = meiro_carver_pick(carver, MEIRO_NO_DIR, carved);
        if (!tunnel(carver, cell, meiro_dir_opposite(join)))
            return false;
    }
    return true;
}
