/* Whichever process is killed or hung up on, no move that anyone was shown is lost. */
#include "core/random.h"
#include "support/run.h"
#include "support/suite.h"
#include "support/tables.h"
#include "view/words.h"

#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 4, TABLE = PLAYERS, KILLS = 200, MOST_KEYS = 6 };

static pty *t[PLAYERS];

/* The most steps that any screen has shown for each player. */
static int shown[PLAYERS];

static bool is_quest;

/* A runner's steps in the row of names on a screen, or a party's in its status line; or -1. */
static int steps_on(pty *screen, int player)
{
    char label[16] = "Steps:";
    if (!is_quest)
        snprintf(label, sizeof label, "%d %s ", player + 1, tables_names[player]);
    const char *found = strstr(pty_screen(screen), label);
    return found && isdigit(found[strlen(label)]) ? (int)strtol(found + strlen(label), NULL, 10)
                                                  : -1;
}

static void note_screens(void)
{
    for (int screen = 0; screen < PLAYERS; screen++) {
        while (pty_read(t[screen]))
            continue;
        for (int player = 0; player < PLAYERS; player++)
            if (steps_on(t[screen], player) > shown[player])
                shown[player] = steps_on(t[screen], player);
    }
}

static void strike(int victim, bool hang_up)
{
    if (victim == TABLE) {
        const pid_t table = tables_pid();
        ck_assert(table && kill(table, SIGKILL) == 0);
        for (pid_t now = table; now == table || !now; now = tables_pid())
            pty_read(t[0]);
        return;
    }
    if (hang_up)
        pty_hang_up(t[victim]);
    else
        pty_signal(t[victim], SIGKILL);
    pty_wait(t[victim]);
    pty_close(t[victim]);
    t[victim] = tables_start(victim, hang_up ? PTY_LIST("resume", "--animation", "off")
                                             : PTY_LIST("join", "ann", "--animation", "off"));
}

/* `keys` has six, from which the players' are drawn. */
static void play_and_strike(const char *keys)
{
    meiro_random random = {14};
    for (int round = 0; round < KILLS; round++) {
        for (int player = 0; player < PLAYERS; player++)
            for (uint64_t left = meiro_random_below(&random, MOST_KEYS); left > 0; left--)
                pty_write(t[player], &keys[meiro_random_below(&random, 6)], 1);
        if (meiro_random_below(&random, 2))
            note_screens();
        const int victim = (int)meiro_random_below(&random, PLAYERS + 2);
        strike(victim < TABLE ? victim : TABLE, meiro_random_below(&random, 2));

        /* Each screen is still as it was, or is newer. */
        note_screens();
        for (int pass = 0; pass < 2; pass++) {
            for (int player = 0; player < PLAYERS; player++) {
                pty_expect(t[player], "Steps:");
                pty_idle(t[player]);
            }
            for (int player = 0; player < PLAYERS; player++)
                pty_expect_gone(t[0], phrase_of("%s away", tables_names[player]).text);
        }
        for (int player = 0; player < PLAYERS; player++) {
            pty_idle(t[player]);
            ck_assert_msg(steps_on(t[player], player) >= shown[player], "round %d: %s\n%s", round,
                          tables_names[player], pty_screen(t[player]));
        }
        note_screens();
    }
    for (int player = 0; player < PLAYERS; player++)
        ck_assert_int_gt(shown[player], KILLS / 4);
    tables_leave(t, PLAYERS);
}

START_TEST(kills_and_hang_ups_lose_nothing_of_a_race)
{
    tables_enter();
    tables_begin(t, PLAYERS,
                 PTY_LIST("host", "race", "--size", "20x20x3", "--seed", "7", "--open",
                          "--animation", "off"),
                 "Steps:0");
    play_and_strike("wsAD<>");
}
END_TEST

/* The heroes pace a hall that has no foes, and whose goal is behind a door. */
START_TEST(kills_and_hang_ups_lose_nothing_of_a_quest)
{
    const phrase world = phrase_of("%s/world", tables_enter());
    run_output(run_shell("printf '%%s\\n' 'meiro 1' 'level 0' +---+---+---+---+---+---+ "
                         "'| S               D   G |' +---+---+---+---+---+---+ >%s",
                         world.text));
    is_quest = true;
    tables_begin(t, PLAYERS, PTY_LIST("host", "quest", world.text, "--open", "--animation", "off"),
                 "Steps:0");
    play_and_strike("wswsws");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("kills at a table", kills_and_hang_ups_lose_nothing_of_a_race,
                    kills_and_hang_ups_lose_nothing_of_a_quest);
}
