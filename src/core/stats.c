#include "core/stats.h"

#include "core/search.h"

#include <strings.h>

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

/* Those of a cell's faces in `among` through which the search went on to new cells. */
static unsigned branches(const meiro_search *search, meiro_cell cell, unsigned among)
{
    unsigned found = 0;
    for (unsigned ways = search->maze->open[cell] & among; ways; ways &= ways - 1) {
        const meiro_dir dir = (meiro_dir)(ffs((int)ways) - 1);
        if (meiro_search_step(search, meiro_maze_step(search->maze, cell, dir)) == dir)
            found |= meiro_face(dir);
    }
    return found;
}

/*
 * Adds the depth of each branch from `root`, but for the one through the face `onward`. It needs no
 * stack: the search's steps lead back, and a cell's branches are taken in the order of their faces.
 */
static bool add_wrong_turns(meiro_search *search, meiro_cell root, unsigned onward, uint32_t *sum)
{
    const meiro_maze *maze = search->maze;
    uint32_t depth = 0, deepest = 0;
    unsigned untried = MEIRO_ALL_FACES;
    for (meiro_cell cell = root; meiro_work_tick(&search->counter, 1);) {
        const unsigned ways = branches(search, cell, depth ? untried : untried & ~onward);
        if (ways) {
            const meiro_dir dir = (meiro_dir)(ffs((int)ways) - 1);
            cell = meiro_maze_step(maze, cell, dir);
            untried = MEIRO_ALL_FACES ^ meiro_entry_face(dir);
            deepest += ++depth > deepest;
        } else if (depth > 0) {
            const meiro_dir dir = meiro_search_step(search, cell);
            cell -= (meiro_cell)maze->stride[dir];
            untried = MEIRO_ALL_FACES & ~(2U * meiro_face(dir) - 1);
            if (--depth == 0) {
                *sum += deepest;
                deepest = 0;
            }
        } else {
            return true;
        }
    }
    return false;
}

bool meiro_rate(const meiro_maze *maze, meiro_cell from, meiro_cell to, uint32_t *rating,
                const meiro_progress *progress, meiro_error *error)
{
    if (from >= maze->cells || to >= maze->cells)
        return meiro_fail(error, 0, "an end of the route lies outside the maze");
    uint32_t steps = 0, depths = 0;
    meiro_search search;
    bool ok = meiro_search_begin(&search, maze, "rating", progress, error) &&
              meiro_search_run(&search, from);
    for (meiro_cell cell = to; ok && cell != from && search.states[cell] & MEIRO_REACHED;) {
        const meiro_dir dir = meiro_search_step(&search, cell);
        cell -= (meiro_cell)maze->stride[dir];
        steps++;
        ok = add_wrong_turns(&search, cell, meiro_face(dir), &depths);
    }
    *rating = steps + (depths + 1) / 2;
    meiro_search_end(&search);
    return ok;
}
