/* Running, travel, exploring, chalk, hints and the lesson. */
#include "support/saves.h"
#include "ui/grounds.h"

#include <stdio.h>

START_TEST(a_run_follows_bends_and_shafts_to_the_next_junction)
{
    pty *t =
        player_start(winding, (pty_options){.args = PTY_LIST("--animation", _i ? "on" : "off")});
    pty_keys(t, "W");
    ck_assert(meiro_point_equal(player_read(t).at, (meiro_point){2, 1, 1}));
    ck_assert_uint_eq(player_read(t).steps, WINDING_TO_JUNCTION);
    pty_close(t);
}
END_TEST

START_TEST(a_run_round_a_ring_ends)
{
    pty *t = PLAY_STILL(
        "+---+---+---+\n| S     | G |\n+   +   +---+\n|       |###|\n+---+---+---+\n", NULL);
    pty_keys(t, "W");
    ck_assert_uint_eq(player_read(t).steps, 4);
    pty_close(t);
}
END_TEST

START_TEST(travel_shows_its_route_and_crosses_levels)
{
    pty *t = PLAY_STILL(winding, NULL);
    pty_keys(t, "W");
    pty_keys(t, "m");
    ASSERT_HIDES(t, "*");
    pty_keys(t, ">kh");
    ASSERT_SHOWS(t, "*");
    ASSERT_SHOWS(t, "5 steps");
    pty_keys(t, "\r");
    ASSERT_STATUS(t, "X:1 Y:0 Z:0  Facing:west  Top:up  Steps:11");
    pty_keys(t, "m<jll\r");
    ASSERT_STATUS(t, "X:3 Y:1 Z:1  Facing:east  Top:up  Steps:17");
    pty_close(t);
}
END_TEST

START_TEST(there_is_no_travel_to_an_unseen_cell_even_on_the_full_map)
{
    pty *t = PLAY_STILL(winding, "--map", _i ? "all" : "seen");
    pty_keys(t, "m<\r");
    pty_keys(t, PTY_ESCAPE);
    ck_assert_uint_eq(player_read(t).steps, 0);
    pty_close(t);
}
END_TEST

START_TEST(the_map_marks_an_exit_until_it_is_explored)
{
    pty *t = PLAY_STILL(winding, NULL);
    pty_keys(t, "m");
    const meiro_point exit = player_find(t, "?");
    ck_assert_int_eq(exit.x, player_find(t, "@").x + 3 * 4);
    pty_keys(t, "\t\r");
    ck_assert_uint_eq(player_read(t).steps, 3);
    pty_keys(t, "m");
    ck_assert_uint_ne(pty_cell_at(t, exit.x, exit.y).glyph, '?');
    pty_close(t);
}
END_TEST

START_TEST(any_key_ends_an_auto_move_and_does_nothing_else)
{
    static const char *const keys[] = {"ow", "o%", "o\033", "Wd", "mlll\rs"};
    pty *t = player_start(winding, (pty_options){0});
    pty_keys(t, keys[_i]);
    const player_status now = player_read(t);
    ck_assert(now.steps > 0 && now.steps < 3);
    ck_assert(now.at.x == (int32_t)now.steps && now.orientation.facing == MEIRO_EAST);
    pty_close(t);
}
END_TEST

START_TEST(exploring_treads_every_cell_and_leaves_the_goal_for_last)
{
    pty *t = PTY_MEIRO("play", "--size", "9x8x4", "--seed", "1", "--loops", _i ? "50" : "0",
                       "--animation", "off");
    for (int tries = 0; !pty_shows(t, "nothing left"); tries++) {
        ck_assert_int_lt(tries, 2); /* It stops once, on sighting the goal. */
        pty_keys(t, "o");
    }
    pty_keys(t, "q");
    setenv("HOME", pty_home(t), 1);
    unsetenv("XDG_DATA_HOME");
    walk game = {0};
    save_close(saves_open(saves_path(), &walk_schema, &game));
    for (meiro_cell cell = 0; cell < game.maze->cells; cell++)
        ck_assert_int_eq(known_map_has(&game.known, cell, KNOWN_WALKED),
                         meiro_maze_mark(game.maze, cell) != MEIRO_GOAL);
    walk_free(&game);

    pty *again = PLAYER_AGAIN(t, "resume", "--animation", "off");
    pty_keys(again, "o");
    ASSERT_SHOWS(again, "You reached the goal");
    pty_close(again);
    pty_close(t);
}
END_TEST

/* Two mazes that look alike from the start: the goal is round one far corner or the other. */
START_TEST(exploring_does_not_know_where_the_goal_is)
{
    uint32_t steps[2];
    for (int i = 0; i < 2; i++) {
        char drawing[256];
        snprintf(drawing, sizeof drawing,
                 "+---+---+---+---+---+\n|         S         |\n+   +---+---+---+   +\n"
                 "|     %c |###| %c     |\n+---+---+---+---+---+\n",
                 " G"[i], "G "[i]);
        pty *t = PLAY_STILL(drawing, NULL);
        pty_keys(t, "o");
        ASSERT_SHOWS(t, "see the goal");
        steps[i] = player_read(t).steps;
        pty_close(t);
    }
    ck_assert_uint_eq(steps[0] < steps[1] ? steps[0] : steps[1], 3);
    ck_assert_uint_ge(steps[0] < steps[1] ? steps[1] : steps[0], 7);
}
END_TEST

START_TEST(chalk_shows_in_the_view_and_on_the_map_until_it_is_rubbed_out)
{
    pty *t = PLAY_STILL(winding, NULL);
    pty_keys(t, "w");
    const meiro_point cell = player_find(t, "@");
    pty_keys(t, "s");
    const uint64_t clean = view_digest(t);
    pty_keys(t, "wcs");
    ck_assert_uint_ne(view_digest(t), clean);
    ck_assert_uint_eq(pty_cell_at(t, cell.x + 1, cell.y).glyph, 'x');
    pty_keys(t, "wcs");
    ck_assert_uint_eq(view_digest(t), clean);
    ck_assert_uint_eq(pty_cell_at(t, cell.x + 1, cell.y).glyph, ' ');
    pty_close(t);
}
END_TEST

START_TEST(following_the_hints_takes_the_shortest_route)
{
    pty *t = PLAY_STILL(winding, NULL);
    for (int step = 0; step < WINDING_TO_GOAL; step++) {
        pty_keys(t, "i");
        char named[16];
        meiro_dir dir = MEIRO_NORTH;
        for (; dir < MEIRO_DOWN; dir++) {
            snprintf(named, sizeof named, "(%s)", meiro_dir_name(dir));
            if (pty_shows(t, named))
                break;
        }
        player_step(t, dir);
    }
    ASSERT_SHOWS(t, "You reached the goal");
    pty_close(t);
}
END_TEST

/* Presses the key that the lesson asks for, and returns it. */
static char obey_lesson(pty *t)
{
    static const struct {
        const char *asked, *key;
    } keys[] = {{"press Up", "w"}, {"press Left", "a"}, {"press Right", "d"}, {"press x", "x"},
                {"press r", "r"},  {"press f", "f"},    {"press >", ">"},     {"press <", "<"}};
    int i = 0;
    while (i < COUNT_OF(keys) - 1 && !pty_shows(t, keys[i].asked))
        i++;
    ASSERT_SHOWS(t, keys[i].asked);
    pty_keys(t, keys[i].key);
    return *keys[i].key;
}

START_TEST(the_first_game_teaches_turn_pitch_and_climb_in_a_few_keys)
{
    char pressed[16] = "";
    pty *t = PTY_MEIRO("--animation", "off");
    pty_keys(t, "\r");
    for (size_t i = 0; i + 1 < sizeof pressed && !pty_shows(t, "You reached the goal"); i++)
        pressed[i] = obey_lesson(t);
    ASSERT_SHOWS(t, "You reached the goal");
    ck_assert(strpbrk(pressed, "ad") && strpbrk(pressed, "rf") && strpbrk(pressed, "<>"));
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "Seed:");
    pty_close(t);
}
END_TEST

START_TEST(the_lesson_can_be_skipped_and_does_not_come_again)
{
    pty *t = PTY_MEIRO("--animation", "off");
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "skip");
    pty_keys(t, PTY_ESCAPE);
    ASSERT_SHOWS(t, "Seed:");
    pty_keys(t, "q");
    pty *again = PLAYER_AGAIN(t, "--animation", "off");
    player_click(again, "Play");
    ASSERT_SHOWS(again, "Seed:");
    pty_close(again);
    pty_close(t);
}
END_TEST

START_TEST(a_lesson_finished_from_the_menu_does_not_come_again)
{
    pty *first = PTY_MEIRO("--animation", "off"), *t = first;
    player_click(t, "Lesson");
    while (!pty_shows(t, "You reached the goal"))
        obey_lesson(t);
    pty_keys(t, "\r");
    if (_i)
        t = PLAYER_AGAIN(first, "--animation", "off");
    player_click(t, "Play");
    ASSERT_SHOWS(t, "Seed:");
    if (_i)
        pty_close(t);
    pty_close(first);
}
END_TEST

START_TEST(the_key_that_the_message_names_goes_to_a_goal_that_has_been_seen)
{
    pty *t = PLAY_STILL(winding, NULL);
    pty_keys(t, "g");
    ASSERT_SHOWS(t, "You know no way to the goal.");
    pty_keys(t, "o");
    ASSERT_SHOWS(t, "Press g to go to the goal.");
    pty_keys(t, "s");
    pty_keys(t, "g");
    ASSERT_SHOWS(t, "You reached the goal");
    pty_close(t);
}
END_TEST

START_TEST(meiro_play_never_gives_the_lesson)
{
    pty *t = PTY_MEIRO("play");
    ASSERT_SHOWS(t, "Seed:");
    ASSERT_HIDES(t, "skip");
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "finding", a_run_round_a_ring_ends, travel_shows_its_route_and_crosses_levels,
        the_map_marks_an_exit_until_it_is_explored, exploring_does_not_know_where_the_goal_is,
        chalk_shows_in_the_view_and_on_the_map_until_it_is_rubbed_out,
        following_the_hints_takes_the_shortest_route,
        the_first_game_teaches_turn_pitch_and_climb_in_a_few_keys,
        the_lesson_can_be_skipped_and_does_not_come_again, meiro_play_never_gives_the_lesson,
        the_key_that_the_message_names_goes_to_a_goal_that_has_been_seen);
    suite_add_loop(suite, a_lesson_finished_from_the_menu_does_not_come_again, 2);
    suite_add_loop(suite, a_run_follows_bends_and_shafts_to_the_next_junction, 2);
    suite_add_loop(suite, there_is_no_travel_to_an_unseen_cell_even_on_the_full_map, 2);
    suite_add_loop(suite, any_key_ends_an_auto_move_and_does_nothing_else, 5);
    suite_add_loop(suite, exploring_treads_every_cell_and_leaves_the_goal_for_last, 2);
    return suite;
}
