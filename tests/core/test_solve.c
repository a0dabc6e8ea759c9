#include "core/solve.h"
#include "core/stats.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* The length of the route that the solver gives, having walked it, or -1. */
static int solve(const meiro_maze *maze, meiro_cell from, meiro_cell to)
{
    meiro_route route;
    meiro_error error;
    ck_assert(meiro_solve(maze, from, to, &route, NULL, &error));
    meiro_cell cell = route.from;
    for (uint32_t i = 0; i < route.steps; i++) {
        if (!meiro_maze_is_open(maze, cell, route.dirs[i]))
            ck_abort_msg("step %u goes through a wall", i);
        cell = meiro_maze_step(maze, cell, route.dirs[i]);
    }
    const int steps = route.to == MEIRO_NO_CELL ? -1 : (int)route.steps;
    ck_assert_uint_eq(route.from, from);
    if (steps >= 0) {
        ck_assert_uint_eq(cell, route.to);
        ck_assert(to == MEIRO_NO_CELL ? meiro_maze_mark(maze, cell) == MEIRO_GOAL : cell == to);
    }
    meiro_route_free(&route);
    return steps;
}

/* From bare rock to an open room. One in ten is large enough to fill the queue many times. */
static meiro_maze *any_maze(uint32_t trial, meiro_random *random)
{
    return mazes_scatter(mazes_random_size(trial % 10 ? 7 : 40, random), trial % 101, random);
}

START_TEST(routes_are_as_short_as_a_plain_search_finds)
{
    meiro_random random = {1};
    for (uint32_t trial = 0; trial < 404; trial++) {
        meiro_maze *maze = any_maze(trial, &random);
        const meiro_cell from = meiro_random_below(&random, maze->cells);
        int *distances = mazes_distances(maze, from);
        int nearest = -1;
        ck_assert_int_eq(solve(maze, from, from), 0);
        ck_assert_int_eq(solve(maze, from, MEIRO_NO_CELL), -1);
        for (int goals = 0; goals < 3; goals++) {
            const meiro_cell to = meiro_random_below(&random, maze->cells);
            ck_assert_int_eq(solve(maze, from, to), distances[to]);
            mazes_mark(maze, to, MEIRO_GOAL);
            if (distances[to] >= 0 && (nearest < 0 || distances[to] < nearest))
                nearest = distances[to];
            ck_assert_int_eq(solve(maze, from, MEIRO_NO_CELL), nearest);
        }
        free(distances);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(a_route_may_pass_through_every_cell)
{
    meiro_maze *maze = mazes_generate((meiro_point){1, 1, MEIRO_MAX_SIDE}, 0);
    ck_assert_int_eq(solve(maze, 0, MEIRO_NO_CELL), MEIRO_MAX_SIDE - 1);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(an_end_outside_the_maze_is_refused)
{
    meiro_maze *maze = mazes_generate((meiro_point){3, 3, 1}, 0);
    meiro_route route;
    meiro_error error;
    ck_assert(!meiro_solve(maze, MEIRO_NO_CELL, 0, &route, NULL, &error));
    ck_assert(!meiro_solve(maze, 0, 9, &route, NULL, &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "outside"));
    meiro_maze_free(maze);
}
END_TEST

/* A row of cells: '.' is open, '#' is rock, '@' is a start in rock, and the rest are marks. */
static meiro_maze *row_of(const char *text)
{
    meiro_maze *maze = mazes_rock((meiro_point){(int32_t)strlen(text), 1, 1});
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        if (cell > 0 && !strchr("#@", text[cell - 1]) && !strchr("#@", text[cell]))
            meiro_maze_carve(maze, cell, MEIRO_WEST);
        if (text[cell] == '@')
            mazes_mark(maze, cell, MEIRO_START);
        else if (!strchr(".#", text[cell]))
            mazes_mark(maze, cell, text[cell]);
    }
    return maze;
}

static const struct {
    const char *before, *after, *cause;
} placings[] = {
    {"..", "SG", NULL},
    {"##...#..", "##S.G#..", NULL},
    {"...S.", "G..S.", NULL},
    {"...G.", "S..G.", NULL},
    {"#G...", "#G..S", NULL},
    {"k...k", "kS.Gk", NULL},
    {".GS.G", ".GS.G", NULL},
    {"@.G", "@.G", NULL},
    {"@..", "@..", "no room for a goal: no free cell can be reached from 0,0,0"},
    {"k.", "k.", "no room for a goal: no free cell can be reached from 1,0,0"},
    {"GG", "GG", "no room for a start: no free cell can be reached from 0,0,0"},
    {"###", "###", "no room for a start: the maze has no free open cell"},
};

START_TEST(missing_ends_are_placed_and_no_mark_is_lost)
{
    meiro_maze *maze = row_of(placings[_i].before), *expected = row_of(placings[_i].after);
    meiro_error error;
    ck_assert_pstr_eq(meiro_place_ends(maze, NULL, &error) ? NULL : error.cause,
                      placings[_i].cause);
    ck_assert(mazes_equal(maze, expected));
    meiro_maze_free(maze);
    meiro_maze_free(expected);
}
END_TEST

static uint32_t count_reached(const meiro_maze *maze, meiro_cell from)
{
    int *distances = mazes_distances(maze, from);
    uint32_t reached = 0;
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        reached += distances[cell] >= 0 && !meiro_maze_is_rock(maze, cell);
    free(distances);
    return reached;
}

/* By the definitions. It counts loops by closing them. */
static meiro_stats count_slowly(meiro_maze *maze, meiro_cell start)
{
    meiro_stats stats = {0};
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const int ways = meiro_faces_count(maze->open[cell]);
        stats.cells += ways > 0;
        stats.dead_ends += ways == 1;
        stats.junctions += ways > 2;
        stats.shafts += meiro_maze_is_open(maze, cell, MEIRO_DOWN);
        stats.passages += meiro_maze_is_open(maze, cell, MEIRO_DOWN) +
                          meiro_maze_is_open(maze, cell, MEIRO_NORTH) +
                          meiro_maze_is_open(maze, cell, MEIRO_WEST);
    }
    stats.unreachable = stats.cells - count_reached(maze, start);
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const uint32_t part = count_reached(maze, cell);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            meiro_error error;
            if (!meiro_maze_is_open(maze, cell, dir))
                continue;
            meiro_maze_set_wall(maze, cell, dir, MEIRO_WALL, &error);
            if (count_reached(maze, cell) == part)
                stats.loops++;
            else
                meiro_maze_carve(maze, cell, dir);
        }
    }
    return stats;
}

START_TEST(statistics_match_their_definitions)
{
    meiro_random random = {2};
    for (uint32_t percent = 0; percent <= 100; percent++) {
        meiro_maze *maze = mazes_scatter(mazes_random_size(6, &random), percent, &random);
        const meiro_cell start = meiro_random_below(&random, maze->cells);
        meiro_stats stats, startless;
        meiro_error error;
        ck_assert(meiro_measure(maze, start, &stats, NULL, &error));
        ck_assert(meiro_measure(maze, MEIRO_NO_CELL, &startless, NULL, &error));
        meiro_stats expected = count_slowly(maze, start);
        ck_assert_mem_eq(&stats, &expected, sizeof stats);
        expected.unreachable = expected.cells;
        ck_assert_mem_eq(&startless, &expected, sizeof stats);
        meiro_maze_free(maze);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("solve", routes_are_as_short_as_a_plain_search_finds,
                            a_route_may_pass_through_every_cell, an_end_outside_the_maze_is_refused,
                            statistics_match_their_definitions);
    suite_add_loop(suite, missing_ends_are_placed_and_no_mark_is_lost, COUNT_OF(placings));
    return suite;
}
