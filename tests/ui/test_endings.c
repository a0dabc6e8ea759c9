/* What every ending offers, and help before a game begins. */
#include "ui/grounds.h"

#include <stdio.h>

static const char *const games[][12] = {
    {"play", "--size", "4x3x2", "--seed", "7"},
    {"play", "--size", "3x3x1", "--seed", "1", "--algorithm", "prim", "--loops", "9"},
    {"play", "--gallery", "pyramid"},
    {"quest", "--hero", "archer", "--seed", "3"},
    {"diamond", "--seed", "7", "--people", "red,blue"}};

static pty *start(int game)
{
    const char *args[16] = {"--animation", "off"};
    memcpy(args + 2, games[game], sizeof games[game]);
    return pty_idle(pty_start((pty_options){.args = args}));
}

/* Explores, and waits wherever it cannot. In Diamond, each person moves towards the goal. */
static void play_to_the_end(pty *t, int game)
{
    for (int tries = 0; !pty_shows(t, "M menu  q quit") || pty_shows(t, "? help"); tries++) {
        ck_assert_msg(tries < 3000, "%s", pty_screen(t));
        if (strcmp(games[game][0], "diamond") == 0)
            pty_keys(t, "\t\r\t\r");
        else if (pty_shows(t, "Leave this maze?") || pty_shows(t, "is behind you"))
            pty_keys(t, "s\r");
        else
            pty_keys(t, pty_shows(t, "Step in")                               ? "w"
                        : pty_shows(t, "Not now") || pty_shows(t, "passes a") ? "z."
                                                                              : "zo");
    }
}

START_TEST(an_ending_shows_the_command_that_gave_the_game_and_the_messages)
{
    pty *t = start(_i);
    play_to_the_end(t, _i);
    ASSERT_SHOWS(t, "The same game again:");
    char words[80];
    for (int i = 1; games[_i][i]; i += 2) {
        snprintf(words, sizeof words, "%s %s", games[_i][i], games[_i][i + 1]);
        ASSERT_SHOWS(t, words);
    }
    pty_keys(t, "p");
    ASSERT_SHOWS(t, "Messages, newest first");
    ASSERT_HIDES(t, "Nothing has happened");
    pty_keys(t, PTY_ESCAPE);
    ASSERT_SHOWS(t, "The same game again:");

    pty_keys(t, "?");
    ASSERT_SHOWS(t, "a new game");
    ck_assert_int_eq(pty_shows(t, "a larger maze"), strcmp(games[_i][0], "play") == 0);
    ck_assert_int_eq(pty_shows(t, "last turns"), strcmp(games[_i][0], "quest") == 0);
    pty_keys(t, PTY_ESCAPE);

    char line[160] = "meiro: the same game again: meiro";
    for (int i = 0; games[_i][i]; i++)
        snprintf(line + strlen(line), sizeof line - strlen(line), " %s", games[_i][i]);
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    ck_assert_msg(strstr(pty_output(t), line), "%s", pty_screen(t));
    pty_close(t);
}
END_TEST

START_TEST(the_choices_before_a_game_have_its_help)
{
    pty *t = PTY_MEIRO(_i ? "diamond" : "quest");
    pty_keys(t, "?");
    ASSERT_SHOWS(t, _i ? "The Diamond game" : "The quest");
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("endings");
    suite_add_loop(suite, an_ending_shows_the_command_that_gave_the_game_and_the_messages,
                   COUNT_OF(games));
    suite_add_loop(suite, the_choices_before_a_game_have_its_help, 2);
    return suite;
}
