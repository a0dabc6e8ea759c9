/* Whichever process is killed or hung up on, no move that anyone was shown is lost. */
#include "core/random.h"
#include "support/suite.h"
#include "support/tables.h"

#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 4, TABLE = PLAYERS, KILLS = 200, MOST_KEYS = 6 };

static pty *t[PLAYERS];

/* The most steps that any screen has shown for each player. */
static int shown[PLAYERS];

/* A player's steps in the row of names on a screen, or -1. */
static int steps_on(pty *screen, int player)
{
    char label[16];
    snprintf(label, sizeof label, "%d %s ", player + 1, tables_names[player]);
    const char *found = strstr(pty_row(screen, 22), label);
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

START_TEST(kills_and_hang_ups_lose_nothing)
{
    meiro_random random = {14};
    tables_enter();
    tables_begin(t, PLAYERS,
                 PTY_LIST("host", "race", "--size", "20x20x3", "--seed", "7", "--open",
                          "--animation", "off"),
                 "Steps:0");
    for (int round = 0; round < KILLS; round++) {
        for (int player = 0; player < PLAYERS; player++)
            for (uint64_t keys = meiro_random_below(&random, MOST_KEYS); keys > 0; keys--)
                pty_write(t[player], &"wsAD<>"[meiro_random_below(&random, 6)], 1);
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
            pty_expect_gone(t[0], "away");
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
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("kills at a table", kills_and_hang_ups_lose_nothing);
}
