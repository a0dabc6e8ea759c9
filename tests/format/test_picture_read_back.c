/* A PNG of one level reads back as the same maze. */
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static meiro_maze *write_and_read(const meiro_maze *maze, const meiro_route *route,
                                  meiro_error *error)
{
    char *file;
    size_t length;
    FILE *out = open_memstream(&file, &length);
    ck_assert_msg(meiro_write(out, maze, MEIRO_PNG, route, NULL, NULL, error), "%s", error->cause);
    fclose(out);
    meiro_maze *again = maze_from_bytes(file, length, NULL, error);
    free(file);
    return again;
}

/* Frees the maze. */
static void assert_reads_back(meiro_maze *maze, bool solved)
{
    meiro_error error;
    meiro_route route;
    ck_assert(
        meiro_solve(maze, meiro_maze_find(maze, MEIRO_START), MEIRO_NO_CELL, &route, NULL, &error));
    meiro_maze *again = write_and_read(maze, solved ? &route : NULL, &error);
    ck_assert_msg(again, "%s", error.cause);
    ck_assert(mazes_equal(maze, again));
    ck_assert_str_eq(again->title, maze->title);
    meiro_route_free(&route);
    meiro_maze_free(again);
    meiro_maze_free(maze);
}

/* From nearly all rock to one open room, with marks anywhere. */
START_TEST(any_walls_rock_and_marks)
{
    meiro_random random = {(uint64_t)_i};
    const uint32_t longest = _i % 3 ? 8 : 90;
    const meiro_point size = {2 + (int32_t)meiro_random_below(&random, longest),
                              1 + (int32_t)meiro_random_below(&random, longest), 1};
    meiro_maze *maze = mazes_scatter(size, 10 + (uint32_t)_i % 10 * 10, &random);
    for (int goals = 0; goals <= _i % 4; goals++)
        mazes_mark(maze, 1 + meiro_random_below(&random, maze->cells - 1), MEIRO_GOAL);
    meiro_cell start = meiro_random_below(&random, maze->cells);
    mazes_mark(maze, meiro_maze_mark(maze, start) ? 0 : start, MEIRO_START);
    snprintf(maze->title, sizeof maze->title, "%s",
             (const char *[]){"", "Zoë's <maze> #1", "迷路"}[_i % 3]);
    assert_reads_back(maze, _i % 2);
}
END_TEST

static const meiro_point sizes[] = {{2, 1, 1},     {1, 2, 1},     {9, 1, 1},    {150, 150, 1},
                                    {290, 290, 1}, {400, 400, 1}, {3000, 2, 1}, {1, 2000, 1}};

START_TEST(any_size)
{
    assert_reads_back(mazes_generate(sizes[_i / 2], 1), _i % 2);
}
END_TEST

START_TEST(several_levels_are_refused)
{
    meiro_error error;
    meiro_maze *maze = mazes_generate((meiro_point){5, 5, 2}, 1);
    ck_assert_ptr_null(write_and_read(maze, NULL, &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "levels"));
    meiro_maze_free(maze);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("reading a picture back", several_levels_are_refused);
    suite_add_loop(suite, any_walls_rock_and_marks, 30);
    suite_add_loop(suite, any_size, 2 * COUNT_OF(sizes));
    return suite;
}
