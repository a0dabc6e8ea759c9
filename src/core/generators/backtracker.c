/* Tunnels depth first, and when stuck goes back to the last cell with an uncarved neighbour. */
#include "core/generators/carver.h"

#include <stdlib.h>

/* A cell on the way back to the first. */
typedef struct crumb {
    uint8_t dir; /* the step into it */
    meiro_faces inner;
} crumb;

static bool explore(meiro_carver *carver, crumb *trail, meiro_cell cell)
{
    meiro_maze *maze = &carver->maze;
    *trail = (crumb){MEIRO_NO_DIR, (meiro_faces)meiro_carve_into(maze, cell, MEIRO_NO_DIR)};
    while (meiro_work_tick(&carver->counter, 1)) {
        const unsigned ways = meiro_uncarved_among(carver, cell, trail->inner);
        if (ways) {
            const meiro_step step = meiro_carver_pick(carver, (meiro_dir)trail->dir, ways);
            cell += (meiro_cell)step.stride;
            *++trail =
                (crumb){(uint8_t)step.dir, (meiro_faces)meiro_carve_into(maze, cell, step.dir)};
            carver->counter.done++;
        } else if (trail->dir == MEIRO_NO_DIR) {
            return true;
        } else {
            cell -= (meiro_cell)maze->stride[trail->dir];
            trail--;
        }
    }
    return false;
}

bool meiro_backtracker(meiro_carver *carver)
{
    crumb *trail = malloc(carver->maze.cells * sizeof *trail);
    if (!trail)
        return meiro_fail_memory(carver->counter.error);
    meiro_roots roots = {0};
    bool ok = meiro_carver_fill(carver);
    while (ok && meiro_carver_next_root(carver, &roots))
        ok = explore(carver, trail, roots.cell);
    free(trail);
    return ok && !roots.cancelled;
}
