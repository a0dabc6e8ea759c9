#include "core/stats.h"

#include "core/search.h"

/* Counts what each cell shows by itself. */
static bool count_cells(const meiro_maze *maze, meiro_stats *stats, meiro_work_counter *counter)
{
    uint32_t cells_with[MEIRO_ALL_FACES + 1] = {0};
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        cells_with[maze->open[cell]]++;
        if (!meiro_work_advance(counter, 1))
            return false;
    }
    uint32_t open_faces = 0;
    for (unsigned faces = 1; faces <= MEIRO_ALL_FACES; faces++) {
        const uint32_t cells = cells_with[faces];
        const int ways = meiro_faces_count((meiro_faces)faces);
        stats->cells += cells;
        stats->shafts += faces & meiro_face(MEIRO_UP) ? cells : 0;
        stats->dead_ends += ways == 1 ? cells : 0;
        stats->junctions += ways >= 3 ? cells : 0;
        open_faces += (uint32_t)ways * cells;
    }
    stats->passages = open_faces / 2;
    return true;
}

/* Searches each connected part in turn: without loops, it has one passage fewer than cells. */
static bool count_parts(meiro_search *search, meiro_cell start, meiro_stats *stats)
{
    const meiro_maze *maze = search->maze;
    uint32_t parts = 0;
    if (start < maze->cells && !meiro_maze_is_rock(maze, start)) {
        parts++;
        if (!meiro_search_run(search, start))
            return false;
    }
    stats->unreachable = stats->cells - search->counter.done;
    for (meiro_cell cell = 0; search->counter.done < stats->cells; cell++) {
        if (!meiro_work_tick(&search->counter, 1))
            return false;
        if (meiro_maze_is_rock(maze, cell) || search->states[cell] & MEIRO_REACHED)
            continue;
        parts++;
        if (!meiro_search_run(search, cell))
            return false;
    }
    stats->loops = stats->passages + parts - stats->cells;
    return true;
}

bool meiro_measure(const meiro_maze *maze, meiro_cell start, meiro_stats *stats,
                   const meiro_progress *progress, meiro_error *error)
{
    *stats = (meiro_stats){0};
    meiro_work_counter counter = {progress, error, "counting", .total = maze->cells};
    meiro_search search;
    const bool ok = meiro_search_begin(&search, maze, "measuring", progress, error) &&
                    count_cells(maze, stats, &counter) && count_parts(&search, start, stats);
    meiro_search_end(&search);
    return ok;
}

/* Adds the depth of each wrong turn from a cell. The route's own cells count as reached. */
static bool add_wrong_turns(meiro_search *search, meiro_cell cell, uint32_t *sum)
{
    const meiro_maze *maze = search->maze;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const meiro_cell next = meiro_maze_step(maze, cell, dir);
        if (!meiro_maze_is_open(maze, cell, dir) || search->states[next] & MEIRO_REACHED)
            continue;
        uint32_t steps;
        if (!meiro_search_run(search, next) || !meiro_search_count_steps(search, &steps))
            return false;
        *sum += 1 + steps;
    }
    return meiro_work_advance(&search->counter, 1);
}

bool meiro_rate(const meiro_maze *maze, const meiro_route *route, uint32_t *rating,
                const meiro_progress *progress, meiro_error *error)
{
    meiro_search search;
    bool ok = meiro_search_begin(&search, maze, "rating", progress, error);
    meiro_cell cell = route->from;
    for (uint32_t i = 0; ok && i < route->steps; i++) {
        const meiro_cell next = meiro_maze_step(maze, cell, (meiro_dir)route->dirs[i]);
        search.states[cell] = search.states[next] = MEIRO_REACHED;
        cell = next;
        ok = meiro_work_tick(&search.counter, 1);
    }
    uint32_t depths = 0;
    cell = route->from;
    for (uint32_t i = 0; ok && i < route->steps; i++) {
        ok = add_wrong_turns(&search, cell, &depths);
        cell = meiro_maze_step(maze, cell, (meiro_dir)route->dirs[i]);
    }
    *rating = route->steps + (depths + 1) / 2;
    meiro_search_end(&search);
    return ok;
}
