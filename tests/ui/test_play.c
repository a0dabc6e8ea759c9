/* The plain game on a terminal, by keys. */
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/run.h"
#include "ui/grounds.h"

#include <stdio.h>

START_TEST(a_cube_of_fifteen_is_played_from_start_to_goal)
{
    meiro_maze *maze = mazes_generate((meiro_point){15, 15, 15}, 7);
    pty *t = PTY_MEIRO("play", "--size", "15x15x15", "--seed", "7", "--animation", "off");
    const uint32_t steps = player_win(t, maze);
    char verdict[32];
    snprintf(verdict, sizeof verdict, "%u steps", steps);
    ck_assert_uint_gt(steps, 100);
    ASSERT_SHOWS(t, verdict);
    pty_close(t);
    meiro_maze_free(maze);
}
END_TEST

static const struct {
    int cols, rows;
} sizes[] = {{80, 24}, {40, 12}, {200, 60}};

START_TEST(a_delphi_csv_is_played_from_start_to_goal_at_each_size)
{
    static const char csv[] = "1011,1020,1100,1111,\r\n"
                              "1001,2010,0110,1101,\r\n"
                              "0011,1030,1010,0110,\r\n";
    meiro_maze *maze = maze_from_text(csv);
    mazes_mark(maze, 7, MEIRO_GOAL);
    pty *t = player_start(csv, (pty_options){.cols = sizes[_i].cols, .rows = sizes[_i].rows});
    ck_assert_uint_eq(player_win(t, maze), 10);
    pty_keys(t, "q");
    ck_assert_int_eq(pty_wait(t), 0);
    ck_assert(pty_restored(t));
    pty_close(t);
    meiro_maze_free(maze);
}
END_TEST

#define PAGE_UP "\033[5~"
#define PAGE_DOWN "\033[6~"

/* From the start of the crossing, each of `keys` leads to `status`. */
static const struct {
    const char *keys[4], *status;
} moves[] = {
    {{PTY_UP, "w", "k", "W"}, "X:1 Y:0 Z:1  Facing:north  Top:up  Steps:1"},
    {{"K"}, "X:1 Y:0 Z:1  Facing:north  Top:up  Steps:1"},
    {{PTY_DOWN, "s", "j"}, "X:1 Y:2 Z:1  Facing:north  Top:up  Steps:1"},
    {{PTY_LEFT, "a", "h"}, "X:1 Y:1 Z:1  Facing:west  Top:up  Steps:0"},
    {{PTY_RIGHT, "d", "l"}, "X:1 Y:1 Z:1  Facing:east  Top:up  Steps:0"},
    {{"x"}, "X:1 Y:1 Z:1  Facing:south  Top:up  Steps:0"},
    {{PAGE_UP, "r"}, "X:1 Y:1 Z:1  Facing:up  Top:south  Steps:0"},
    {{PAGE_DOWN, "f"}, "X:1 Y:1 Z:1  Facing:down  Top:north  Steps:0"},
    {{"["}, "X:1 Y:1 Z:1  Facing:north  Top:west  Steps:0"},
    {{"]"}, "X:1 Y:1 Z:1  Facing:north  Top:east  Steps:0"},
    {{"<"}, "X:1 Y:1 Z:2  Facing:north  Top:up  Steps:1"},
    {{">"}, "X:1 Y:1 Z:0  Facing:north  Top:up  Steps:1"},
    {{"A", "H"}, "X:0 Y:1 Z:1  Facing:north  Top:up  Steps:1"},
    {{"D", "L"}, "X:2 Y:1 Z:1  Facing:north  Top:up  Steps:1"},
    {{"]z", "rz", "fz", "wu"}, CROSSING_START},
    {{"."}, CROSSING_START},
    {{"]<"}, "X:1 Y:1 Z:2  Facing:north  Top:east  Steps:1"},
    {{"]A"}, "X:1 Y:1 Z:2  Facing:north  Top:east  Steps:1"},
    {{"rw"}, "X:1 Y:1 Z:2  Facing:up  Top:south  Steps:1"},
};

START_TEST(each_key_makes_its_move)
{
    for (int i = 0; i < 4 && moves[_i].keys[i]; i++) {
        pty *t = PLAY_STILL(crossing, NULL);
        pty_keys(t, moves[_i].keys[i]);
        ASSERT_STATUS(t, moves[_i].status);
        pty_close(t);
    }
}
END_TEST

START_TEST(auto_level_rolls_upright_after_a_turn_or_pitch_only_while_it_is_on)
{
    pty *t = PLAY_STILL(crossing, "--auto-level", _i ? "on" : "off");
    pty_keys(t, "rr");
    ck_assert_int_eq(player_read(t).orientation.facing, MEIRO_SOUTH);
    ck_assert_int_eq(player_read(t).orientation.top, _i ? MEIRO_UP : MEIRO_DOWN);
    pty_keys(t, "zfd");
    ck_assert_int_eq(player_read(t).orientation.facing, MEIRO_WEST);
    ck_assert_int_eq(player_read(t).orientation.top, _i ? MEIRO_UP : MEIRO_SOUTH);
    pty_close(t);
}
END_TEST

START_TEST(a_bump_is_told_costs_nothing_and_stays_in_the_messages)
{
    pty *t = PLAY_STILL(winding, NULL);
    for (const char *key = "sAD<>"; *key; key++) {
        pty_keys(t, (char[]){*key, '\0'});
        ASSERT_SHOWS(t, "bump");
        ASSERT_STATUS(t, "X:0 Y:0 Z:0  Facing:east  Top:up  Steps:0");
    }
    pty_keys(t, "w");
    ASSERT_HIDES(t, "bump");
    pty_keys(t, "p");
    ASSERT_SHOWS(t, "ceiling");
    ASSERT_SHOWS(t, "floor");
    pty_keys(t, PTY_ESCAPE);
    ck_assert_uint_eq(player_read(t).steps, 1);
    pty_close(t);
}
END_TEST

START_TEST(help_and_the_maps_open_and_close_at_each_size)
{
    pty *t = player_start(crossing, (pty_options){.cols = sizes[_i].cols, .rows = sizes[_i].rows});
    const uint64_t before = pty_digest(t, sizes[_i].cols, sizes[_i].rows);
    static const struct {
        const char *key, *shows;
    } screens[] = {{"?", "advance"}, {"m", "@"}, {"v", "@"}, {",", "style"}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        pty_keys(t, screens[i].key);
        ASSERT_SHOWS(t, screens[i].shows);
        ASSERT_HIDES(t, "Steps:");
        pty_keys(t, PTY_ESCAPE);
        ck_assert_uint_eq(pty_digest(t, sizes[_i].cols, sizes[_i].rows), before);
    }
    pty_close(t);
}
END_TEST

START_TEST(the_screen_follows_resizes_and_nobody_moves_blind)
{
    pty *t = PLAY_STILL(crossing, NULL);
    const uint64_t before = pty_digest(t, 80, 24);
    pty_resize(t, 30, 8);
    pty_expect(t, "too small");
    pty_keys(t, "w");
    pty_resize(t, 200, 60);
    pty_expect(t, "Steps:");
    ck_assert_int_gt(player_find(pty_idle(t), "Steps:").y, 50);
    ASSERT_STATUS(t, CROSSING_START);
    pty_resize(t, 80, 24);
    pty_keys(t, "\f");
    ck_assert_uint_eq(pty_digest(t, 80, 24), before);
    pty_close(t);
}
END_TEST

START_TEST(without_a_terminal_play_is_refused)
{
    run_assert_refused(run_shell("meiro play"), "meiro: ");
    run_assert_refused(run_shell("meiro"), "meiro: ");
    ck_assert_ptr_nonnull(strstr(run_shell("meiro play").err, "terminal"));
}
END_TEST

START_TEST(the_ending_compares_the_steps_and_offers_another_maze)
{
    pty *t = PLAY_STILL(crossing, NULL);
    pty_keys(t, "ws>D");
    ASSERT_SHOWS(t, "You reached the goal");
    ASSERT_SHOWS(t, "4 steps");
    ASSERT_SHOWS(t, "2 steps");
    pty_keys(t, "w");
    ck_assert_uint_eq(player_read(t).steps, 4);
    pty_keys(t, _i ? "N" : "n");
    ASSERT_HIDES(t, "You reached the goal");
    ASSERT_SHOWS(t, "Seed:");
    ASSERT_SHOWS(t, _i ? "4 levels" : "3 levels");
    ck_assert_uint_eq(player_read(t).steps, 0);
    pty_close(t);
}
END_TEST

START_TEST(a_ghost_passes_walls_but_never_leaves_the_maze)
{
    pty *t = PLAY_STILL(crossing, "--ghost", "on");
    pty_keys(t, "wwwAAA<<<");
    ASSERT_STATUS(t, "X:0 Y:0 Z:2  Facing:north  Top:up  Steps:3");
    ASSERT_SHOWS(t, "bump");
    pty_keys(t, "ssssDDDD>>>>");
    ASSERT_STATUS(t, "X:2 Y:2 Z:0  Facing:north  Top:up  Steps:9");
    pty_close(t);
}
END_TEST

/* Each wins in the crossing. */
static const struct {
    const char *option, *value, *keys;
    bool assisted;
} games[] = {
    {"--ghost", "off", "cWs.m\033>D", false},
    {"--ghost", "on", ">D", false},
    {"--ghost", "on", "D>", true},
    {"--transparency", "25", ">D", true},
    {"--map", "all", ">D", true},
    {"--ghost", "off", "wu>D", true},
    {"--ghost", "off", "i>D", true},
};

START_TEST(each_aid_and_nothing_else_marks_the_score_as_assisted)
{
    pty *t = PLAY_STILL(crossing, games[_i].option, games[_i].value);
    for (const char *key = games[_i].keys; *key; key++)
        pty_keys(t, (char[]){*key, '\0'});
    ASSERT_SHOWS(t, "You reached the goal");
    pty *table = PLAYER_AGAIN(t, "scores");
    ck_assert_int_eq(pty_wait(table), 0);
    ASSERT_SHOWS(table, "3x3x3");
    ck_assert_int_eq(pty_shows(table, "assisted"), games[_i].assisted);
    pty_close(table);
    pty_close(t);
}
END_TEST

START_TEST(an_aid_is_not_forgotten_by_quitting)
{
    pty *t = PLAY_STILL(crossing, "--map", _i ? "all" : "seen");
    pty_keys(t, _i ? "q" : "iq");
    pty *again = PLAYER_AGAIN(t, "resume");
    pty_keys(again, ">D");
    ASSERT_SHOWS(again, "ssisted");
    pty_close(again);
    pty_close(t);
}
END_TEST

/* Every key of the game, the maps and the settings, but those that leave. */
static void press_random_key(pty *t, meiro_random *random)
{
    static const char keys[] = "wwwsadadxADrf<>[]zWo.mvciup,,?\t\r nR";
    const int x = (int)meiro_random_below(random, 100), y = (int)meiro_random_below(random, 11);
    switch (meiro_random_below(random, 12)) {
    case 0:
        pty_resize(t, 30 + x, 12 + 3 * y);
        break;
    case 1:
        pty_keys(t, PTY_ESCAPE);
        break;
    case 2:
    case 3:
        pty_mouse(t, (pty_action)meiro_random_below(random, PTY_WHEEL_DOWN + 1), x / 2, y);
        break;
    default:
        pty_write(t, &keys[meiro_random_below(random, sizeof keys - 1)], 1);
    }
    pty_caught_up(t);
}

START_TEST(no_fumbling_with_keys_mouse_and_window_ends_the_program)
{
    meiro_random random = {(uint64_t)_i};
    pty *t = PTY_MEIRO("play", "--size", "4x3x2", "--seed", "1", "--ghost", _i % 2 ? "on" : "off");
    for (int i = 0; i < 300; i++)
        press_random_key(t, &random);
    ck_assert(!pty_status(t).ended);
    pty_keys(t, "q");
    ck_assert_int_eq(pty_wait(t), 0);
    ck_assert(pty_restored(t));
    pty_close(t);
}
END_TEST

START_TEST(the_map_tells_a_ghost_where_it_can_jump)
{
    pty *t = PTY_MEIRO("play", "--size", "5x5", "--seed", "3", "--ghost", "on", "--map", "all");
    pty_keys(t, "mddsss");
    ASSERT_SHOWS(t, "A ghost can jump there.");
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "X:2 Y:3 Z:0  Facing:");
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("play", a_cube_of_fifteen_is_played_from_start_to_goal,
                 a_bump_is_told_costs_nothing_and_stays_in_the_messages,
                 the_screen_follows_resizes_and_nobody_moves_blind,
                 without_a_terminal_play_is_refused, the_map_tells_a_ghost_where_it_can_jump,

                 a_ghost_passes_walls_but_never_leaves_the_maze);
    suite_add_loop(suite, a_delphi_csv_is_played_from_start_to_goal_at_each_size, COUNT_OF(sizes));
    suite_add_loop(suite, each_key_makes_its_move, COUNT_OF(moves));
    suite_add_loop(suite, auto_level_rolls_upright_after_a_turn_or_pitch_only_while_it_is_on, 2);
    suite_add_loop(suite, help_and_the_maps_open_and_close_at_each_size, COUNT_OF(sizes));
    suite_add_loop(suite, the_ending_compares_the_steps_and_offers_another_maze, 2);
    suite_add_loop(suite, each_aid_and_nothing_else_marks_the_score_as_assisted, COUNT_OF(games));
    suite_add_loop(suite, an_aid_is_not_forgotten_by_quitting, 2);
    suite_add_loop(suite, no_fumbling_with_keys_mouse_and_window_ends_the_program, 2);
    return suite;
}
