#include "support/mazes.h"
#include "support/player.h"
#include "support/suite.h"

START_TEST(a_cube_of_fifteen_is_played_from_start_to_goal)
{
    meiro_maze *maze = mazes_generate((meiro_point){15, 15, 15}, 7);
    pty *t = PTY_MEIRO("play", "--size", "15x15x15", "--seed", "7", "--animation", "off");
    const uint32_t steps = player_win(t, maze);
    ck_assert_uint_gt(steps, 100);
    ck_assert_uint_eq(player_read(t).steps, steps);
    pty_close(t);
    meiro_maze_free(maze);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("play", a_cube_of_fifteen_is_played_from_start_to_goal);
}
