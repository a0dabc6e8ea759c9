/* The title menu's saves, the scores, and the settings file's keys. */
#include "support/player.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define HALL "play", "--size", "9x1", "--animation", "off"
#define SETTINGS ".config/meiro/config"

static void choose(pty *t, const char *label)
{
    int x = 0, y = 0;
    ASSERT_SHOWS(t, label);
    pty_find(t, label, &x, &y);
    for (int tries = 0; !pty_cell_at(t, x, y).reverse; tries++) {
        ck_assert_int_lt(tries, 20);
        pty_keys(t, PTY_DOWN);
    }
    pty_keys(t, "\r");
}

START_TEST(enter_alone_starts_a_game_and_later_continues_it)
{
    pty *first = PTY_MEIRO(NULL);
    pty_keys(first, "\r");
    pty_keys(first, PTY_ESCAPE); /* a newcomer's lesson */
    pty_keys(first, "wa");
    ASSERT_SHOWS(first, "Seed:");
    char *before = strdup(player_line(first));
    pty_leave(first, "q");
    pty *t = PTY_AGAIN(first, NULL);
    pty_keys(t, "\r");
    ck_assert_str_eq(player_line(t), before);
    free(before);
    pty_close(t);
    pty_close(first);
}
END_TEST

START_TEST(starting_a_game_keeps_the_old_one_even_of_the_same_maze)
{
    pty *first = PTY_MEIRO(HALL, "--seed", "1");
    pty_leave(first, "wwwq");
    pty *t = PTY_AGAIN(first, HALL, "--seed", "1");
    pty_keys(t, "wwM");
    ASSERT_SHOWS(t, "2 steps");
    choose(t, "3 steps");
    ASSERT_SHOWS(t, "Steps:3 ");
    pty_close(t);
    pty_close(first);
}
END_TEST

START_TEST(abandoning_asks_first_and_ends_a_copy_that_holds_the_game)
{
    pty *first = PTY_MEIRO(HALL, "--seed", "1");
    if (_i == 0)
        pty_leave(first, "q");
    pty *t = PTY_AGAIN(first, NULL);
    pty_keys(t, "x");
    ASSERT_SHOWS(t, "Abandon this game?");
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "9x1x1 seed 1");
    ck_assert(pty_status(pty_idle(first)).ended == (_i == 0));
    pty_keys(t, "x" PTY_DOWN "\r");
    ASSERT_HIDES(t, "seed 1");
    pty_wait(first);
    pty_close(t);
    t = PTY_AGAIN(first, "resume");
    ASSERT_SHOWS(t, "there is no unfinished game");
    pty_close(t);
    pty_close(first);
}
END_TEST

static bool shows_seed_of(pty *t, time_t moment)
{
    char seed[32];
    strftime(seed, sizeof seed, "Seed:%Y%m%d", gmtime(&moment));
    return pty_shows(t, seed);
}

/* At any hour, one of these zones has another date than UTC. */
START_TEST(todays_maze_is_seeded_by_the_utc_date)
{
    const time_t before = time(NULL);
    pty *t = pty_idle(pty_start((pty_options){.env = PTY_LIST(_i ? "TZ=EAST-14" : "TZ=WEST+12")}));
    choose(t, "Today's maze");
    ck_assert_msg(shows_seed_of(t, before) || shows_seed_of(t, time(NULL)), "%s", pty_screen(t));
    pty_close(t);
}
END_TEST

START_TEST(todays_maze_goes_on_where_it_was_left)
{
    pty *t = pty_idle(pty_start((pty_options){0}));
    choose(t, "Today's maze");
    int x, y;
    ck_assert(pty_find(t, "Seed:", &x, &y));
    char seed[32];
    snprintf(seed, sizeof seed, "%s", pty_row(t, y) + x);
    pty_keys(t, "rM");
    choose(t, "Today's maze");
    /* Unless midnight has just passed. */
    ck_assert(pty_shows(t, "Facing:up") == pty_shows(t, seed));
    pty_close(t);
}
END_TEST

/* Seeds that differ only at the end, and then the same game twice. */
START_TEST(no_two_saves_look_the_same)
{
    pty *first = PTY_MEIRO("--version");
    for (int i = 0; i < 3; i++) {
        pty *t = PTY_AGAIN(first, "quest", "--hero", "warrior", "--seed", i ? "123457" : "123456");
        pty_leave(t, "q");
        pty_close(t);
    }
    pty *t = PTY_AGAIN(first, NULL);
    ASSERT_SHOWS(t, "warrior quest 123456");
    ASSERT_SHOWS(t, "Maze 1, 0 rescued.");
    const meiro_point twin = player_find(t, "(2)");
    ck_assert_int_eq(twin.y, player_find(t, "warrior quest 123457").y + 1);
    pty_close(t);
    pty_close(first);
}
END_TEST

START_TEST(saves_and_scores_tell_apart_mazes_of_one_size_and_seed)
{
    pty *t = PTY_MEIRO(HALL, "--seed", "7", "--algorithm", "prim", "--loops", "9");
    pty_resize(t, 120, 24);
    pty_keys(t, "M");
    ASSERT_SHOWS(t, "9x1x1 seed 7, prim, loops 9");
    pty_keys(t, "\rwwwwwwww?");
    ASSERT_SHOWS(t, "watch the replay");
    ASSERT_HIDES(t, "turn left");
    pty_keys(t, "?M");
    choose(t, "Scores");
    ASSERT_SHOWS(t, "  prim, loops 9");
    pty_close(t);
}
END_TEST

static void assert_lists_the_score(pty *t)
{
    ASSERT_SHOWS(t, "seed      size       steps shortest    time");
    ASSERT_SHOWS(t, "1987      9x1x1         10        8    0:");
}

START_TEST(a_finished_game_leaves_the_saves_for_the_scores)
{
    pty *first = PTY_MEIRO(HALL, "--seed", "1987");
    pty_keys(first, "wswwwwwwww");
    pty_keys(first, "M");
    ASSERT_HIDES(first, "seed 1987");
    choose(first, "Scores");
    assert_lists_the_score(first);
    pty *t = PTY_AGAIN(first, "scores");
    ck_assert_int_eq(pty_wait(t), 0);
    assert_lists_the_score(t);
    pty_close(t);
    pty_close(first);
}
END_TEST

START_TEST(the_longest_seed_keeps_the_scores_in_columns)
{
    pty *t = PTY_MEIRO(HALL, "--seed", "18446744073709551615");
    pty_keys(t, "wwwwwwww");
    pty_keys(t, "M");
    choose(t, "Scores");
    ASSERT_SHOWS(t, "seed                  size       steps");
    ASSERT_SHOWS(t, "18446744073709551615  9x1x1          8");
    pty_close(t);
}
END_TEST

START_TEST(a_rebound_key_works_and_shows_in_the_hints_and_the_help)
{
    pty *first = PTY_MEIRO("--version");
    player_write(pty_home(first), SETTINGS, "bind advance = F5\nbind quit = F9\n");
    pty *t = PTY_AGAIN(first, HALL);
    pty_keys(t, "qw\033[15~");
    ASSERT_SHOWS(t, "Steps:1 ");
    ASSERT_SHOWS(t, "F9 quit");
    ASSERT_HIDES(t, "arrows move");
    pty_resize(t, 60, 100);
    pty_keys(t, "?");
    int x = 0, y = 0;
    ck_assert(pty_find(t, "F5", &x, &y));
    ck_assert_ptr_nonnull(strstr(pty_row(t, y), "advance"));
    ck_assert_int_eq(pty_leave(t, "\033[20~"), 0);
    pty_close(t);
    pty_close(first);
}
END_TEST

START_TEST(a_bad_line_is_named_by_file_and_number)
{
    pty *first = PTY_MEIRO("--version");
    player_write(pty_home(first), SETTINGS, "color = on\nbind advance = Nokey\n");
    pty *t = PTY_AGAIN(first, HALL);
    ck_assert_int_eq(pty_wait(t), 2);
    ASSERT_SHOWS(t, SETTINGS ":2: ");
    pty_close(t);
    pty_close(first);
}
END_TEST

/* A window title, a colour by 8-bit and UTF-8 CSI, a bell, and a right-to-left override. */
#define HOSTILE                                                                                    \
    "a\033]0;x\a\233"                                                                              \
    "31m\302\233"                                                                                  \
    "31m\342\200\256z\342\200\254"

static void assert_harmless(pty *t)
{
    static const char *const codes[] = {"\033]0", "\a", "\233", "\200\256"};
    for (int i = 0; i < COUNT_OF(codes); i++)
        ck_assert_msg(!strstr(pty_output(t), codes[i]), "code %d reached the terminal", i);
    ASSERT_SHOWS(t, "31m");
}

START_TEST(titles_and_file_names_never_become_control_codes)
{
#define DRAWING "+---+---+\n| S   G |\n+---+---+\n"
    pty *first = PTY_MEIRO("--version");
    const char *path = _i ? player_write(pty_home(first), HOSTILE, DRAWING)
                          : player_write(pty_home(first), "titled.maze",
                                         "meiro 1\ntitle " HOSTILE "\n\nlevel 0\n" DRAWING);
    pty *t = PTY_AGAIN(first, "play", path);
    assert_harmless(t);
    pty_keys(t, "Mx");
    assert_harmless(t);
    pty_keys(t, "\r\rw");
    pty_keys(t, "M");
    choose(t, "Scores");
    assert_harmless(t);
    pty_close(t);
    t = PTY_AGAIN(first, "scores");
    assert_harmless(t);
    pty_close(t);

    player_write(pty_home(first), ".local/share/meiro/walk-" HOSTILE ".save", "no save");
    t = PTY_AGAIN(first, NULL);
    assert_harmless(t);
    pty_close(t);
    t = pty_idle(
        pty_start((pty_options){.args = PTY_LIST("resume"), .home = pty_home(first), .cols = 250}));
    assert_harmless(t);
    pty_close(t);
    pty_close(first);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("menu", enter_alone_starts_a_game_and_later_continues_it,
                            starting_a_game_keeps_the_old_one_even_of_the_same_maze,
                            todays_maze_goes_on_where_it_was_left, no_two_saves_look_the_same,
                            saves_and_scores_tell_apart_mazes_of_one_size_and_seed,
                            a_finished_game_leaves_the_saves_for_the_scores,
                            the_longest_seed_keeps_the_scores_in_columns,
                            a_rebound_key_works_and_shows_in_the_hints_and_the_help,
                            a_bad_line_is_named_by_file_and_number);
    suite_add_loop(suite, abandoning_asks_first_and_ends_a_copy_that_holds_the_game, 2);
    suite_add_loop(suite, todays_maze_is_seeded_by_the_utc_date, 2);
    suite_add_loop(suite, titles_and_file_names_never_become_control_codes, 2);
    return suite;
}
