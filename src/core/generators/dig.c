/* Scans the cells in order, joins each uncarved one to the maze and tunnels on until stuck. */
#include "core/generators/carver.h"

/* Carves a cell by a step in `dir`, and then uncarved neighbours for as long as there is one. */
static bool tunnel(meiro_carver *carver, meiro_cell cell, meiro_dir dir)
{
    unsigned inner = meiro_carve_into(&carver->maze, cell, dir);
    /* Each cell is written once, on leaving it: meiro_carve_into would read it back again. */
    meiro_faces *open = carver->maze.open;
    while (meiro_work_advance(&carver->counter, 1)) {
        const unsigned ways = meiro_uncarved_among(carver, cell, inner);
        if (!ways) {
            open[cell] = meiro_entry_face(dir);
            return true;
        }
        const meiro_step step = meiro_carver_pick(carver, dir, ways);
        open[cell] = meiro_entry_face(dir) | meiro_face(step.dir);
        dir = step.dir;
        cell += (meiro_cell)step.stride;
        inner = open[cell];
    }
    return false;
}

/* Starts a tunnel at each cell from `first` up to `end` that is still uncarved. */
static bool scan(meiro_carver *carver, meiro_cell first, meiro_cell end)
{
    const meiro_faces *open = carver->maze.open;
    for (meiro_cell cell = first; cell < end; cell++) {
        if (!(open[cell] & MEIRO_UNCARVED))
            continue;
        const unsigned inner = open[cell] & MEIRO_ALL_FACES;
        const unsigned carved = inner ^ meiro_uncarved_among(carver, cell, inner);
        /* The first cell has nothing to join, and nor do some at the edge of a mask. */
        const meiro_dir dir =
            carved ? meiro_dir_opposite(meiro_carver_pick(carver, MEIRO_NO_DIR, carved).dir)
                   : MEIRO_NO_DIR;
        if (!tunnel(carver, cell, dir))
            return false;
    }
    return true;
}

bool meiro_dig(meiro_carver *carver)
{
    /* Skipping a carved cell is so quick that counting each one would double the cost. */
    enum { STRETCH = 4096 };
    const uint32_t cells = carver->maze.cells;
    bool ok = meiro_carver_fill(carver);
    for (meiro_cell first = 0; ok && first < cells; first += STRETCH)
        ok = scan(carver, first, cells - first > STRETCH ? first + STRETCH : cells) &&
             meiro_work_tick(&carver->counter, STRETCH / 64);
    return ok;
}
