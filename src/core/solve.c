#include "core/solve.h"

#include "core/search.h"

#include <stdlib.h>

/* Follows the search back from the target that it found, and then reverses the steps. */
static bool retrace(meiro_search *search, meiro_route *route)
{
    /* No route is longer than the search. The pages that it leaves unused cost nothing. */
    uint8_t *dirs = route->dirs = malloc(search->counter.done);
    if (!dirs)
        return meiro_fail_memory(search->counter.error);
    uint32_t steps = 0;
    for (meiro_cell cell = search->found; cell != route->from;) {
        const meiro_dir dir = meiro_search_step(search, cell);
        dirs[steps++] = (uint8_t)dir;
        cell -= (meiro_cell)search->maze->stride[dir];
        if (!meiro_work_tick(&search->counter, 1))
            return false;
    }
    for (uint32_t i = 0; i < steps / 2; i++) {
        const uint8_t dir = dirs[i];
        dirs[i] = dirs[steps - 1 - i];
        dirs[steps - 1 - i] = dir;
        if (!meiro_work_tick(&search->counter, 1))
            return false;
    }
    route->to = search->found;
    route->steps = steps;
    return true;
}

static void set_targets(meiro_search *search, meiro_cell to)
{
    const meiro_maze *maze = search->maze;
    if (to != MEIRO_NO_CELL) {
        search->states[to] = MEIRO_TARGET;
        return;
    }
    for (size_t i = 0; i < maze->mark_count; i++)
        if (maze->marks[i].symbol == MEIRO_GOAL)
            search->states[maze->marks[i].cell] = MEIRO_TARGET;
}

bool meiro_solve(const meiro_maze *maze, meiro_cell from, meiro_cell to, meiro_route *route,
                 const meiro_progress *progress, meiro_error *error)
{
    *route = (meiro_route){.from = from, .to = MEIRO_NO_CELL};
    if (from >= maze->cells || (to >= maze->cells && to != MEIRO_NO_CELL))
        return meiro_fail(error, 0, "an end of the route lies outside the maze");
    meiro_search search;
    bool ok = meiro_search_begin(&search, maze, "solving", progress, error);
    if (ok) {
        set_targets(&search, to);
        ok = meiro_search_run(&search, from) &&
             (search.found == MEIRO_NO_CELL || retrace(&search, route));
    }
    meiro_search_end(&search);
    if (!ok)
        meiro_route_free(route);
    return ok;
}

void meiro_route_free(meiro_route *route)
{
    free(route->dirs);
    *route = (meiro_route){.from = route->from, .to = MEIRO_NO_CELL};
}
