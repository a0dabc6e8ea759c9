#include "core/start_goal.h"

#include "core/search.h"
#include "core/solve.h"

/* Spreads over all that can be reached from `from`, and finds the farthest unmarked cell. */
static bool search_farthest(meiro_search *search, const meiro_maze *maze, meiro_cell from,
                            const char *name, const meiro_progress *progress, meiro_error *error)
{
    if (!meiro_search_begin(search, maze, "placing the start and goal", progress, error))
        return false;
    search->states[from] = MEIRO_TAKEN;
    for (size_t i = 0; i < maze->mark_count; i++)
        search->states[maze->marks[i].cell] = MEIRO_TAKEN;
    if (!meiro_search_run(search, from))
        return false;
    if (search->farthest != MEIRO_NO_CELL)
        return true;
    const meiro_point at = meiro_maze_point(maze, from);
    return meiro_fail(error, 0, "no room for a %s: no free cell can be reached from %d,%d,%d", name,
                      at.x, at.y, at.z);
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
    const bool ok = search_farthest(&search, maze, from, name, progress, error) &&
                    (!steps || meiro_search_count_steps(&search, steps));
    *farthest = search.farthest;
    meiro_search_end(&search);
    return ok;
}

/* The marked start, or where one would go. */
static bool find_start(const meiro_maze *maze, meiro_cell *start, const meiro_progress *progress,
                       meiro_error *error)
{
    *start = meiro_maze_find(maze, MEIRO_START);
    if (*start != MEIRO_NO_CELL)
        return true;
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
    meiro_cell start, goal = meiro_maze_find(maze, MEIRO_GOAL);
    return find_start(maze, &start, progress, error) &&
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

bool meiro_place_goal_halfway(meiro_maze *maze, const meiro_progress *progress, meiro_error *error)
{
    meiro_cell start;
    if (!find_start(maze, &start, progress, error))
        return false;
    meiro_search search;
    uint32_t steps = 0;
    bool ok = search_farthest(&search, maze, start, "goal", progress, error) &&
              meiro_search_count_steps(&search, &steps);
    meiro_cell goal = search.farthest;
    for (uint32_t back = 0; ok && back < steps / 2; back++) {
        goal -= (meiro_cell)maze->stride[meiro_search_step(&search, goal)];
        ok = meiro_work_tick(&search.counter, 1);
    }
    meiro_search_end(&search);
    return ok && meiro_maze_set_mark(maze, start, MEIRO_START, error) &&
           meiro_maze_set_mark(maze, goal, MEIRO_GOAL, error);
}

bool meiro_place_ends_apart(meiro_maze *maze, const meiro_progress *progress, meiro_error *error)
{
    meiro_cell first, start;
    return find_start(maze, &first, progress, error) &&
           find_farthest(maze, first, "start", &start, NULL, progress, error) &&
           meiro_maze_set_mark(maze, first, MEIRO_NO_MARK, error) &&
           meiro_maze_set_mark(maze, start, MEIRO_START, error) &&
           meiro_place_ends(maze, progress, error);
}
