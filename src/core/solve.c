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

/* Finds the cell without a mark that is farthest from another, for the end called `name`. */
static bool find_farthest(const meiro_maze *maze, meiro_cell from, const char *name,
                          meiro_cell *farthest, const meiro_progress *progress, meiro_error *error)
{
    meiro_search search;
    bool ok = meiro_search_begin(&search, maze, "placing the ends", progress, error);
    if (ok) {
        search.states[from] = MEIRO_TAKEN;
        for (size_t i = 0; i < maze->mark_count; i++)
            search.states[maze->marks[i].cell] = MEIRO_TAKEN;
        ok = meiro_search_run(&search, from);
        *farthest = search.farthest;
    }
    meiro_search_end(&search);
    if (!ok || *farthest != MEIRO_NO_CELL)
        return ok;
    const meiro_point at = meiro_maze_point(maze, from);
    return meiro_fail(error, 0, "no room for a %s: no free cell can be reached from %d,%d,%d", name,
                      at.x, at.y, at.z);
}

static bool find_start(const meiro_maze *maze, meiro_cell *start, const meiro_progress *progress,
                       meiro_error *error)
{
    meiro_work_counter counter = {progress, error, "placing the ends", .total = maze->cells};
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        if (!meiro_work_advance(&counter, 1))
            return false;
        if (meiro_maze_is_rock(maze, cell))
            continue;
        const char mark = meiro_maze_mark(maze, cell);
        /* The next free cell would most likely be one step from this goal. */
        if (mark == MEIRO_GOAL)
            return find_farthest(maze, cell, "start", start, progress, error);
        if (mark == MEIRO_NO_MARK) {
            *start = cell;
            return true;
        }
    }
    return meiro_fail(error, 0, "no room for a start: the maze has no free open cell");
}

bool meiro_place_ends(meiro_maze *maze, const meiro_progress *progress, meiro_error *error)
{
    meiro_cell start = meiro_maze_find(maze, MEIRO_START), goal = meiro_maze_find(maze, MEIRO_GOAL);
    return (start != MEIRO_NO_CELL || find_start(maze, &start, progress, error)) &&
           (goal != MEIRO_NO_CELL || find_farthest(maze, start, "goal", &goal, progress, error)) &&
           meiro_maze_set_mark(maze, start, MEIRO_START, error) &&
           meiro_maze_set_mark(maze, goal, MEIRO_GOAL, error);
}
