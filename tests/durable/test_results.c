/* What becomes of a result, of moves and of a walk when the disk or the memory is full. */
#include "support/player.h"
#include "support/suite.h"

#include <stdlib.h>
#include <sys/resource.h>

#define HALL "play", "--size", "9x1", "--animation", "off"

enum { WIN, DIE };

/* Plays to the ending, with the disk full since before the last move. */
static pty *end_on_a_full_disk(const pty *first, int how)
{
    const char *world = player_write(pty_home(first), "w.maze",
                                     "+---+---+---+---+\n| N   S       G |\n+---+---+---+---+\n");
    pty *t = how == WIN
                 ? PTY_AGAIN(first, HALL)
                 : PTY_AGAIN(first, "quest", "--hero", "archer", "--animation", "off", world);
    pty_keys(t, how == WIN ? "www" : "z");
    pty_limit(t, RLIMIT_FSIZE, 0);
    while (!pty_shows(t, "not in the scores"))
        pty_keys(t, how == WIN ? "w" : "z.");
    return t;
}

static void assert_scores(const pty *first, bool scored)
{
    pty *t = PTY_AGAIN(first, "scores");
    ck_assert_int_eq(pty_wait(t), 0);
    ck_assert_msg(scored == (pty_shows(t, "9x1x1") || pty_shows(t, "4x1x1")), "%s", pty_screen(t));
    pty_close(t);
}

START_TEST(a_result_is_tried_again_until_exit)
{
    static const char *const meanwhile[] = {"", "M"};
    pty *first = PTY_MEIRO("--version"), *t = end_on_a_full_disk(first, _i % 2);
    pty_keys(t, meanwhile[_i / 2]);
    pty_limit(t, RLIMIT_FSIZE, UINT64_MAX);
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    pty_close(t);
    assert_scores(first, true);
    t = PTY_AGAIN(first, "resume");
    ASSERT_SHOWS(t, "there is no unfinished game");
    pty_close(t);
    pty_close(first);
}
END_TEST

START_TEST(a_result_outlasts_the_next_game)
{
    pty *first = PTY_MEIRO("--version"), *t = end_on_a_full_disk(first, WIN);
    pty_keys(t, "n");
    pty_limit(t, RLIMIT_FSIZE, UINT64_MAX);
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    pty_close(t);
    assert_scores(first, true);
    pty_close(first);
}
END_TEST

START_TEST(a_result_that_was_never_stored_is_reported)
{
    pty *first = PTY_MEIRO("--version"), *t = end_on_a_full_disk(first, _i);
    ck_assert_int_eq(pty_leave(t, "q"), 2);
    ASSERT_SHOWS(t, "meiro: the game's result was not saved: ");
    pty_close(t);
    assert_scores(first, false);
    pty_close(first);
}
END_TEST

START_TEST(a_take_over_is_honest_in_both_copies)
{
    const bool failing = _i;
    pty *first = PTY_MEIRO(HALL);
    pty_keys(first, "ww");
    if (failing)
        pty_limit(first, RLIMIT_FSIZE, 0);
    pty_keys(first, "w");
    pty *t = PTY_AGAIN(first, "resume");
    ASSERT_SHOWS(t, "This game is in use");
    ck_assert_int_eq(pty_shows(t, "failing"), failing);
    pty_send(t, "\r");
    ck_assert_int_eq(pty_wait(first), failing ? 2 : 0);
    ASSERT_SHOWS(first, "meiro: another meiro took this game over");
    if (failing) {
        pty_expect(t, "Moves may have been lost");
        pty_send(t, "\r");
    }
    pty_expect(t, failing ? "Steps:2 " : "Steps:3 ");
    pty_close(t);
    pty_close(first);
}
END_TEST

START_TEST(without_memory_exploring_says_so)
{
    pty *t = PTY_MEIRO("play", "--size", "3000x3000", "--seed", "1", "--animation", "off");
    pty_limit(t, RLIMIT_AS, 0);
    pty_keys(t, "o");
    ASSERT_SHOWS(t, "not enough memory");
    pty_close(t);
}
END_TEST

START_TEST(without_memory_a_step_says_so)
{
    enum { PAIRS = 1000, MOST_ROUNDS = 2000 };
    char keys[2 * PAIRS + 1] = "";
    for (int i = 0; i < 2 * PAIRS; i++)
        keys[i] = "ws"[i % 2];
    pty *t = PTY_MEIRO(HALL);
    pty_limit(t, RLIMIT_AS, 0);
    for (uint32_t round = 0; round < MOST_ROUNDS && player_read(t).steps == 2 * PAIRS * round;
         round++)
        pty_keys(t, keys);
    pty_keys(t, player_read(t).at.x == 0 ? "w" : "s");
    ASSERT_SHOWS(t, "Out of memory.");
    pty_close(t);
}
END_TEST

/* AddressSanitizer does not survive a limit on the address space. */
static bool is_sanitized(void)
{
    const char *flags = getenv("CFLAGS");
    return flags && strstr(flags, "-fsanitize");
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("results", a_result_outlasts_the_next_game);
    suite_add_loop(suite, a_result_is_tried_again_until_exit, 4);
    suite_add_loop(suite, a_result_that_was_never_stored_is_reported, 2);
    suite_add_loop(suite, a_take_over_is_honest_in_both_copies, 2);
    if (!is_sanitized()) {
        suite_add_loop(suite, without_memory_exploring_says_so, 1);
        suite_add_loop(suite, without_memory_a_step_says_so, 1);
    }
    return suite;
}
