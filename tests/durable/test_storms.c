/* Random resizes and random bytes, on every kind of screen. */
#include "core/random.h"
#include "support/player.h"
#include "support/suite.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { RESIZES_EACH = 50, BYTES_EACH = 10000, LEAST_COLS = 40, LEAST_ROWS = 12 };

#define PLAY                                                                                       \
    {                                                                                              \
        "play", "--size", "9x9x3", "--seed", "3"                                                   \
    }

static const struct {
    const char *args[6], *keys;
} screens[] = {
    {PLAY, "wdw"},
    {PLAY, "wm"},
    {PLAY, "wv"},
    {PLAY, "?"},
    {{"play", "--size", "2x1", "--seed", "3"}, "w"},
    {{NULL}, ""},
    {{NULL}, "j\r"},
    {{"quest", "--seed", "3", "--hero", "archer"}, ""},
    {{"diamond", "--seed", "3"}, ""},
    {{"edit", "--size", "5x5x2", "--seed", "3"}, "d"},
};

_Static_assert(COUNT_OF(screens) * RESIZES_EACH >= 500 && COUNT_OF(screens) * BYTES_EACH >= 100000,
               "the storms keep their strength");

static pty *open_screen(int which, const char *home, int cols, int rows)
{
    pty *t = pty_idle(pty_start(
        (pty_options){.args = screens[which].args, .home = home, .cols = cols, .rows = rows}));
    pty_keys(t, screens[which].keys);
    return t;
}

/* The time that a game took is no part of the layout. */
static char *copy_screen(pty *t)
{
    char *text = strdup(pty_screen(t)), *time = strstr(text, " in 0:");
    if (time)
        memset(time + strlen(" in 0:"), '0', 2);
    return text;
}

static void assert_screen(pty *t, char *expected)
{
    char *text = copy_screen(t);
    const bool same = strcmp(text, expected) == 0;
    if (!same)
        fprintf(stderr, "expected\n%sbut got\n%s", expected, text);
    ck_assert(same);
    free(text);
    free(expected);
}

static int random_side(meiro_random *random, int least, int most)
{
    const uint32_t range = (uint32_t)(meiro_random_below(random, 4) ? most : least + 1);
    return 1 + (int)meiro_random_below(random, range);
}

START_TEST(any_resize_leaves_the_screen_as_if_it_had_always_been_that_size)
{
    meiro_random random = {(uint64_t)_i};
    pty *t = open_screen(_i, NULL, 80, 24);
    char *at_first = copy_screen(t);
    for (int i = 0; i < RESIZES_EACH; i++) {
        const int cols = i ? random_side(&random, LEAST_COLS, 200) : 1;
        const int rows = i ? random_side(&random, LEAST_ROWS, 60) : 1;
        /* Some come before the last was dealt with, as when a window is dragged. */
        if (i % 3 == 0)
            pty_resize(t, cols + 7, rows + 3);
        pty_resize(t, cols, rows);
        const bool small = cols < LEAST_COLS || rows < LEAST_ROWS;
        ck_assert_msg(pty_shows(pty_idle(t), "too small") == small || cols < 10, "%dx%d", cols,
                      rows);
        if (!small) {
            pty *fresh = open_screen(_i, NULL, cols, rows);
            assert_screen(t, copy_screen(fresh));
            pty_close(fresh);
        }
    }
    pty_resize(t, 80, 24);
    assert_screen(pty_idle(t), at_first);
    pty_close(t);
}
END_TEST

static bool may_stop_it(uint8_t byte)
{
    return byte == 'q' || byte == '\003' || byte == '\032' || byte == '\034';
}

/*
 * A burst that ends at the first byte that may stop the program, so none goes unread. Those are
 * made rare, for play to get deep. With no '/', the editor cannot write outside its folder.
 */
static size_t make_noise(uint8_t *bytes, size_t most, meiro_random *random)
{
    size_t count = 0;
    while (count < most && (count == 0 || !may_stop_it(bytes[count - 1]))) {
        const uint8_t byte = (uint8_t)meiro_random_next(random);
        if (byte != '/' && (!may_stop_it(byte) || meiro_random_below(random, 16) == 0))
            bytes[count++] = byte;
    }
    return count;
}

static void assert_ends_well(pty *t)
{
    const int status = pty_wait(t);
    ck_assert_msg(status == 0 || status == 128 + SIGQUIT, "status %d on\n%.3500s", status,
                  pty_screen(t));
    ck_assert(pty_restored(t));
    pty_close(t);
}

START_TEST(random_bytes_cause_no_crash)
{
    meiro_random random = {(uint64_t)_i};
    pty *first = PTY_MEIRO("--version");
    ck_assert_int_eq(chdir(pty_home(first)), 0);
    pty *t = open_screen(_i, pty_home(first), 80, 24);
    for (size_t sent = 0; sent < BYTES_EACH;) {
        uint8_t bytes[64];
        const size_t count =
            make_noise(bytes, 1 + meiro_random_below(&random, sizeof bytes), &random);
        pty_write(t, bytes, count);
        sent += count;
        pty_caught_up(t);
        if (pty_status(t).stopped) {
            pty_foreground(t);
            pty_caught_up(t);
        }
        if (pty_status(t).ended) {
            assert_ends_well(t);
            t = open_screen(_i, pty_home(first), 80, 24);
        }
    }
    pty_signal(t, SIGTERM);
    assert_ends_well(t);
    pty_close(first);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("storms");
    suite_add_loop(suite, any_resize_leaves_the_screen_as_if_it_had_always_been_that_size,
                   COUNT_OF(screens));
    suite_add_loop(suite, random_bytes_cause_no_crash, COUNT_OF(screens));
    return suite;
}
