#include "core/start_goal.h"

#include "core/search.h"
#include "core/solve.h"

/* Counts the steps back from the farthest cell of a finished search to where it began. */
static bool count_steps(meiro_search *search, meiro_cell from, uint32_t *steps)
{
    *steps = 0;
    for (meiro_cell cell = search->farthest; cell != from; ++*steps) {
        cell -= (meiro_cell)search->maze->stride[meiro_search_step(search, cell)];
        if (!meiro_work_tick(&search->counter, 1))
            return false;
    }
    return true;
}

/*
 * Finds the unmarked cell that is farthest from `from`, and its distance unless `steps` is NULL.
 * `name` is "start" or "goal", for the error.
 */
static bool find_farthest(const meiro_maze *maze, meiro_cell from, const char *name,
                          meiro_cell *farthest, uint32_t *steps, const meiro_progress *progress,
                          meiro_error *error)
{
    meiro_search search;
    bool ok = meiro_search_begin(&search, maze, "placing the start and goal", progress, error);
    if (ok) {
        search.states[from] = MEIRO_TAKEN;
        for (size_t i = 0; i < maze->mark_count; i++)
            search.states[maze->marks[i].cell] = MEIRO_TAKEN;
        ok = meiro_search_run(&search, from) &&
             (!steps || search.farthest == MEIRO_NO_CELL || count_steps(&search, from, steps));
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
    meiro_work_counter counter = {progress, error, "placing the start and goal",
                                  .total = maze->cells};
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        if (!meiro_work_advance(&counter, 1))
            return false;
        if (meiro_maze_is_rock(maze, cell))
            continue;
        const char mark = meiro_maze_mark(maze, cell);
        /* The next free cell would most likely be one step from this goal. */
        if (mark == MEIRO_GOAL)
            return find_farthest(maze, cell, "start", start, NULL, progress, error);
        if (mark == MEIRO_NO_MARK) {
            *start = cell;
            return true;
        }
    }
    return meiro_fail(error, 0, "no room for a start: the maze has no free open cell");
}

/* Sets *steps, unless it is NULL, only if the goal had to be placed. */
static bool place(meiro_maze *maze, uint32_t *steps, const meiro_progress *progress,
                  meiro_error *error)
{
    meiro_cell start = meiro_maze_find(maze, MEIRO_START), goal = meiro_maze_find(maze, MEIRO_GOAL);
    return (start != MEIRO_NO_CELL || find_start(maze, &start, progress, error)) &&
           (goal != MEIRO_NO_CELL ||
            find_farthest(maze, start, "goal", &goal, steps, progress, error)) &&
           meiro_maze_set_mark(maze, start, MEIRO_START, error) &&
           meiro_maze_set_mark(maze, goal, MEIRO_GOAL, error);
}

bool meiro_place_ends(meiro_maze *maze, const meiro_progress *progress, meiro_error *error)
{
    return place(maze, NULL, progress, error);
}

bool meiro_place_and_measure(meiro_maze *maze, meiro_start_goal *found,
                             const meiro_progress *progress, meiro_error *error)
{
    uint32_t steps = 0;
    if (!place(maze, &steps, progress, error))
        return false;
    *found = (meiro_start_goal){meiro_maze_find(maze, MEIRO_START),
                                meiro_maze_find(maze, MEIRO_GOAL), steps};
    if (steps > 0)
        return true;
    meiro_route route;
    if (!meiro_solve(maze, found->start, MEIRO_NO_CELL, &route, progress, error))
        return false;
    found->goal = route.to;
    found->steps = route.steps;
    meiro_route_free(&route);
    return true;
}
