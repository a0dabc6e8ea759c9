/* A key that is held down stops at a new danger, in the real program. */
#include "support/player.h"
#include "support/suite.h"
#include "term/held_key.h"

#include <poll.h>
#include <stdlib.h>

enum { REPEAT_MS = 33 };

/* Presses the key at each time, until 0, after a danger at time 0. Returns how often it counted. */
static int count_presses(const int *times)
{
    held_key held = {0};
    keycode earlier = KEYCODE_NONE;
    int count = 0;
    held_key_admit(&held, 'w', 0, &earlier);
    held_key_block(&held);
    for (;; times++) {
        if (held_key_deadline(&held) < (*times ? *times : INT64_MAX))
            count += held_key_expire(&held) == 'w';
        if (!*times)
            return count;
        count += held_key_admit(&held, 'w', *times, &earlier);
    }
}

static const struct {
    int times[8], presses;
} typists[] = {
    {{33, 66, 99, 132, 165, 198}, 0},    /* already repeating */
    {{660, 700, 740, 780}, 0},           /* the delay before the first repeat */
    {{500, 590, 680, 770}, 0},           /* a slow repeat */
    {{33, 900, 900, 900, 933, 1060}, 0}, /* the link stalled */
    {{300}, 1},                          /* a fresh press */
    {{200, 400, 600}, 3},                /* tapping */
    {{33, 66, 400, 900, 933, 966}, 4},   /* let go, then held again on purpose */
};

START_TEST(repeats_are_told_from_presses)
{
    ck_assert_int_eq(count_presses(typists[_i].times), typists[_i].presses);
}

START_TEST(another_key_counts_at_once_and_after_a_postponed_one)
{
    held_key held = {0};
    keycode earlier = KEYCODE_NONE;
    held_key_admit(&held, 'w', 0, &earlier);
    held_key_block(&held);
    held_key_expire(&held);
    ck_assert(!held_key_admit(&held, 'w', 300, &earlier));
    ck_assert(held_key_admit(&held, 'a', 320, &earlier));
    ck_assert_int_eq(earlier, 'w');
}

#define ROW_OF_9(cells)                                                                            \
    "+---+---+---+---+---+---+---+---+---+\n" cells "\n+---+---+---+---+---+---+---+---+---+\n"

static const struct {
    const char *world, *key, *danger;
} dangers[] = {
    {"+---+---+---+---+---+\n"
     "| S                 |\n"
     "+---+---+   +---+---+\n"
     "| G       B         |\n"
     "+---+---+---+---+---+\n",
     PTY_UP, "You see the ogre"},
    {"+---+---+---+---+---+---+\n"
     "| S                     |\n"
     "+---+---+---+---+---+   +\n"
     "| G             | N   D |\n"
     "+---+---+---+---+---+---+\n",
     PTY_UP, "You hear"},
    {ROW_OF_9("| S                       B       G |"), PTY_UP, "fire burns you"},
    {ROW_OF_9("| S       N                       G |"), ".", "strikes in 1"},
};

START_TEST(a_held_key_stops_at_a_new_danger)
{
    static const char script[] = "cd && printf %s \"$1\" >w.maze && "
                                 "exec \"$0\" quest --hero warrior --seed 7 w.maze";
    pty *t = pty_idle(pty_start(
        (pty_options){.argv = PTY_LIST("sh", "-c", script, getenv("MEIRO"), dangers[_i].world)}));
    for (int i = 0; i < 30; i++) {
        pty_send(t, dangers[_i].key);
        poll(NULL, 0, REPEAT_MS);
        pty_caught_up(t);
    }
    ASSERT_SHOWS(pty_idle(t), dangers[_i].danger);
    char *stopped = strdup(pty_screen(t));
    pty_keys(t, dangers[_i].key);
    ck_assert_str_ne(pty_screen(t), stopped);
    free(stopped);
    pty_close(t);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("held key", another_key_counts_at_once_and_after_a_postponed_one);
    suite_add_loop(suite, repeats_are_told_from_presses, COUNT_OF(typists));
    suite_add_loop(suite, a_held_key_stops_at_a_new_danger, COUNT_OF(dangers));
    return suite;
}
