#include "support/mazes.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

START_TEST(sizes_are_accepted_up_to_the_limits_and_no_further)
{
    const int32_t most = MEIRO_MAX_SIDE;
    const struct {
        meiro_point size;
        const char *cause;
    } cases[] = {
        {{2, 1, 1}, NULL},
        {{1, 1, most}, NULL},
        {{most, most, 1}, NULL},
        {{1, 1, 1}, "too small"},
        {{0, 5, 5}, "too small"},
        {{-2, -2, 1}, "too small"},
        {{INT32_MIN, 1, INT32_MIN}, "too small"},
        {{1, most + 1, 1}, "a side"},
        {{INT32_MAX, INT32_MAX, INT32_MAX}, "a side"},
        {{1024, 1024, 257}, "in all"},
        {{most, most, most}, "in all"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        meiro_error error;
        ck_assert_int_eq(meiro_size_check(cases[i].size, &error), !cases[i].cause);
        if (cases[i].cause) {
            ck_assert_ptr_null(meiro_maze_new(cases[i].size, &error));
            ck_assert_ptr_nonnull(strstr(error.cause, cases[i].cause));
        }
    }
}
END_TEST

START_TEST(cells_points_and_steps_agree)
{
    meiro_random random = {1};
    for (int trial = 0; trial < 50; trial++) {
        meiro_maze *maze = mazes_rock(mazes_random_size(4, &random));
        for (meiro_cell cell = 0; cell < maze->cells; cell++) {
            const meiro_point point = meiro_maze_point(maze, cell);
            ck_assert(meiro_maze_contains(maze, point) && meiro_maze_is_rock(maze, cell));
            ck_assert_uint_eq(meiro_maze_cell(maze, point), cell);
            for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
                const meiro_point next = meiro_point_step(point, dir);
                const bool inner = meiro_maze_inner_faces(maze, cell) & meiro_face(dir);
                ck_assert_int_eq(inner, meiro_maze_contains(maze, next));
                if (inner)
                    ck_assert_uint_eq(meiro_maze_step(maze, cell, dir),
                                      meiro_maze_cell(maze, next));
            }
        }
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(a_wall_is_set_from_both_sides_and_the_outside_stays_closed)
{
    meiro_maze *maze = mazes_rock((meiro_point){3, 2, 2});
    meiro_random random = {2};
    meiro_error error;
    ck_assert(meiro_maze_set_wall(maze, 0, MEIRO_EAST, MEIRO_WALL, &error));
    ck_assert_ptr_null(maze->designs);
    for (int trial = 0; trial < 2000; trial++) {
        const meiro_cell cell = meiro_random_below(&random, maze->cells);
        const meiro_dir dir = meiro_random_below(&random, MEIRO_DIRS);
        const meiro_wall wall = meiro_random_below(&random, MEIRO_WALL_3 + 1);
        const meiro_wall before = meiro_maze_wall(maze, cell, dir);
        const bool allowed = wall || meiro_maze_inner_faces(maze, cell) & meiro_face(dir);
        ck_assert_int_eq(meiro_maze_set_wall(maze, cell, dir, wall, &error), allowed);
        ck_assert_int_eq(meiro_maze_wall(maze, cell, dir), allowed ? wall : before);
        mazes_assert_sound(maze);
    }
    meiro_maze_free(maze);
}
END_TEST

START_TEST(marks_are_added_replaced_and_removed_in_any_order)
{
    meiro_maze *maze = mazes_rock((meiro_point){5, 4, 1});
    meiro_random random = {3};
    char expected[20] = {0};
    for (int trial = 0; trial < 1000; trial++) {
        const meiro_cell changed = meiro_random_below(&random, maze->cells);
        expected[changed] = "SGk\0"[meiro_random_below(&random, 5)];
        mazes_mark(maze, changed, expected[changed]);
        char marks[sizeof expected];
        size_t count = 0;
        for (meiro_cell cell = 0; cell < sizeof marks; cell++) {
            marks[cell] = meiro_maze_mark(maze, cell);
            count += expected[cell] != MEIRO_NO_MARK;
        }
        ck_assert_mem_eq(marks, expected, sizeof marks);
        ck_assert_uint_eq(maze->mark_count, count);
        const char *goal = memchr(expected, MEIRO_GOAL, sizeof expected);
        ck_assert_uint_eq(meiro_maze_find(maze, MEIRO_GOAL),
                          goal ? (meiro_cell)(goal - expected) : MEIRO_NO_CELL);
    }
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_copy_is_equal_and_shares_nothing)
{
    meiro_error error;
    const meiro_point size = {3, 3, 2};
    meiro_maze *maze = _i ? mazes_generate(size, 4) : mazes_rock(size);
    if (_i)
        ck_assert(meiro_maze_set_wall(maze, 0, MEIRO_NORTH, MEIRO_WALL_2, &error));
    snprintf(maze->title, sizeof maze->title, "tower");
    for (int change = 0; change < 3; change++) {
        meiro_maze *copy = meiro_maze_copy(maze, &error);
        ck_assert(mazes_equal(copy, maze));
        ck_assert_str_eq(copy->title, "tower");
        if (change == 0)
            mazes_mark(copy, 0, 'k');
        else if (change == 1)
            ck_assert(meiro_maze_set_wall(copy, 0, MEIRO_NORTH, MEIRO_WALL_3, &error));
        else
            copy->open[0] ^= meiro_face(MEIRO_UP);
        ck_assert(!mazes_equal(copy, maze));
        mazes_mark(copy, 1, 'k');
        meiro_maze_free(copy);
    }
    meiro_maze_free(maze);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("maze", sizes_are_accepted_up_to_the_limits_and_no_further,
                            cells_points_and_steps_agree,
                            a_wall_is_set_from_both_sides_and_the_outside_stays_closed,
                            marks_are_added_replaced_and_removed_in_any_order);
    suite_add_loop(suite, a_copy_is_equal_and_shares_nothing, 2);
    return suite;
}
