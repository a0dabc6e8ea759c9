/* The real program over links that are slow, distant or lossy. Lag is judged in bytes. */
#include "support/player.h"
#include "support/slow_link.h"
#include "support/suite.h"

#include <stdlib.h>

enum { ROUND_TRIP_MS = 200, QUIET_MS = 600 };

static pty *start(int bits_per_second, bool quest)
{
    pty *t = slow_link_start((slow_link){bits_per_second, ROUND_TRIP_MS},
                             PTY_LIST(getenv("MEIRO"), quest ? "quest" : "play", "--seed", "5",
                                      quest ? "--hero" : "--size", quest ? "warrior" : "30x30x2"));
    pty_expect(t, "Steps:0");
    slow_link_settle(t, "", QUIET_MS);
    return t;
}

static const struct {
    int bits_per_second, most_ms;
    bool quest;
} links[] = {{56000, 700, false}, {56000, 700, true}, {9600, 2500, false}, {9600, 2500, true}};

static const struct {
    const char *key;
    int times, gap_ms;
} habits[] = {{"d", 6, 250}, {"d", 45, 33}, {"o", 1, 1500}};

START_TEST(the_picture_keeps_up)
{
    const int which = _i % COUNT_OF(links), habit = _i / COUNT_OF(links);
    pty *t = start(links[which].bits_per_second, links[which].quest);
    for (int i = 0; i < habits[habit].times; i++)
        slow_link_type(t, habits[habit].key, habits[habit].gap_ms);
    const link_lag lag = slow_link_settle(t, "d", QUIET_MS);
    ck_assert_uint_le(lag.bytes, (size_t)(links[which].bits_per_second / 10 *
                                          (links[which].most_ms - ROUND_TRIP_MS / 2) / 1000));
    ck_assert_uint_eq(slow_link_type(t, "", 300).bytes, 0);
    pty_close(t);
}

/* The bytes of the last of four turns, by when the link's speed is known. */
static size_t bytes_of_a_turn(int bits_per_second)
{
    pty *t = start(bits_per_second, true);
    size_t bytes = 0;
    for (int i = 0; i < 4; i++)
        bytes = slow_link_settle(t, "d", QUIET_MS).bytes;
    pty_close(t);
    return bytes;
}

START_TEST(a_very_slow_link_gets_frames_with_no_shading)
{
    ck_assert_uint_lt(bytes_of_a_turn(9600), bytes_of_a_turn(56000) * 9 / 10);
}

START_TEST(auto_explore_takes_no_step_that_is_not_shown)
{
    pty *t = start(9600, false);
    const int frames =
        slow_link_type(t, "o", 2500).frames + slow_link_settle(t, ".", QUIET_MS).frames;
    ck_assert_int_gt(player_read(t).steps, 0);
    ck_assert_int_le(player_read(t).steps, frames);
    pty_close(t);
}

START_TEST(only_a_fast_link_is_animated_however_distant)
{
    pty *t = start(_i ? 10000000 : 9600, false);
    int most = 0;
    for (int i = 0; i < 4; i++) {
        const int frames = slow_link_settle(t, "d", QUIET_MS).frames;
        most = frames > most ? frames : most;
    }
    ck_assert_msg(_i ? most >= 4 : most <= 2, "%d frames", most);
    pty_close(t);
}

START_TEST(keys_typed_before_a_danger_has_arrived_are_dropped)
{
    static const char script[] =
        "cd && printf %s \"$1\" >w.maze && exec \"$0\" quest --hero warrior w.maze";
    static const char world[] = "+---+---+---+---+---+\n"
                                "| S                 |\n"
                                "+---+   +---+---+---+\n"
                                "| G   B             |\n"
                                "+---+---+---+---+---+\n";
    pty *t = slow_link_start((slow_link){9600, 600},
                             PTY_LIST("sh", "-c", script, getenv("MEIRO"), world));
    pty_expect(t, "Steps:0");
    slow_link_settle(t, "", 1000);
    slow_link_type(t, "w", 200);
    slow_link_settle(t, PTY_UP, 1000);
    ASSERT_SHOWS(t, "Steps:1");
    slow_link_settle(t, PTY_UP, 1000);
    ASSERT_SHOWS(t, "Steps:2");
    pty_close(t);
}

START_TEST(no_answer_is_left_for_the_shell)
{
    static const char script[] = "trap : INT; \"$0\" play; stty raw min 0 time 15; "
                                 "echo \"left over: $(wc -c).\"; exec sleep 60";
    /* On the distant link, the key is typed ahead, and so comes well before the first answer. */
    const bool distant = _i == 2;
    pty *t = slow_link_start((slow_link){9600, distant ? 1600 : ROUND_TRIP_MS},
                             PTY_LIST("sh", "-c", script, getenv("MEIRO")));
    if (!distant) {
        pty_expect(t, "Steps:0");
        slow_link_type(t, "d", 50);
    }
    pty_send(t, _i == 1 ? "\003" : "q");
    pty_expect(t, "left over: 0.");
    ASSERT_HIDES(t, "^[");
    pty_close(t);
}

/* The copy that is ended first waits for its answers, and must be given the time. */
START_TEST(a_copy_on_a_slow_link_says_that_it_was_taken_over)
{
    pty *t = slow_link_start((slow_link){9600, 2000}, PTY_LIST(getenv("MEIRO"), "play"));
    pty_expect(t, "Steps:0");
    slow_link_type(t, "", 6000);
    slow_link_type(t, "d", 1100);
    pty *second = PTY_AGAIN(t, "resume");
    pty_send(second, "\r");
    pty_expect(t, "took this game over");
    pty_close(second);
    pty_close(t);
}

START_TEST(a_terminal_that_never_answers_or_stops_still_plays)
{
    pty *t = pty_idle(
        pty_start((pty_options){.args = PTY_LIST("play", "--size", "20x1"), .mute = true}));
    if (_i)
        pty_keys(t, "\033[1;1R");
    for (uint32_t steps = 1; steps < 10; steps++) {
        pty_keys(t, "w");
        ck_assert_uint_eq(player_read(t).steps, steps);
    }
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    ck_assert(pty_restored(t));
    pty_close(t);
}

Suite *test_suite(void)
{
    suite_start_loop(the_picture_keeps_up, COUNT_OF(links) * COUNT_OF(habits));
    suite_start_loop(a_very_slow_link_gets_frames_with_no_shading, 1);
    suite_start_loop(auto_explore_takes_no_step_that_is_not_shown, 1);
    suite_start_loop(only_a_fast_link_is_animated_however_distant, 2);
    suite_start_loop(keys_typed_before_a_danger_has_arrived_are_dropped, 1);
    suite_start_loop(no_answer_is_left_for_the_shell, 3);
    suite_start_loop(a_terminal_that_never_answers_or_stops_still_plays, 2);
    return SUITE_OF("link", a_copy_on_a_slow_link_says_that_it_was_taken_over);
}
