/* The mazes that ship with meiro. */
#include "core/stats.h"
#include "format/format.h"
#include "support/suite.h"

#include <glob.h>

START_TEST(each_has_a_title_a_route_and_no_cell_out_of_reach)
{
    glob_t found;
    ck_assert_int_eq(glob("src/mazes/*.maze", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        meiro_notice notice;
        meiro_error error;
        meiro_maze *maze = meiro_load(path, &notice, NULL, &error);
        ck_assert_msg(maze, "%s:%zu: %s", path, error.line, error.cause);
        ck_assert_str_eq(notice.text, "");
        const meiro_cell start = meiro_maze_find(maze, MEIRO_START);
        ck_assert_msg(maze->title[0] && start != MEIRO_NO_CELL, "%s lacks a title or start", path);
        meiro_route route;
        meiro_stats stats;
        ck_assert(meiro_solve(maze, start, MEIRO_NO_CELL, &route, NULL, &error));
        ck_assert_msg(route.to != MEIRO_NO_CELL, "%s has no route", path);
        ck_assert(meiro_measure(maze, start, &stats, NULL, &error));
        ck_assert_msg(stats.unreachable == 0, "%s has cells out of reach", path);
        meiro_route_free(&route);
        meiro_maze_free(maze);
    }
    globfree(&found);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("mazes", each_has_a_title_a_route_and_no_cell_out_of_reach);
}
