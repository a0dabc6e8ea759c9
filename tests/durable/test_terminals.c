/* The real program on each kind of terminal, and under job control. */
#include "support/mazes.h"
#include "support/player.h"
#include "support/run.h"
#include "support/suite.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define PLAY "play", "--size", "3x3x2", "--seed", "4"

enum { COLS = 80, ROWS = 24 };
enum { COLOR = 1, BOXES = 2, EITHER = 4, DRAWS_WIDE = 8 };

/* A type that the machine has no entry for must play all the same. */
static const struct {
    const char *variable;
    int traits; /* with EITHER, boxes depend on the entry */
} terminals[] = {
    {"TERM=xterm-256color", COLOR | BOXES},
    {"TERM=xterm-direct", COLOR | EITHER},
    {"TERM=tmux-256color", COLOR | EITHER},
    {"TERM=tmux", COLOR | EITHER},
    {"TERM=screen", COLOR | EITHER},
    {"TERM=linux", COLOR | EITHER},
    {"TERM=putty", COLOR | EITHER},
    {"TERM=vt100", EITHER},
    {"TERM=xterm-unheard-of", COLOR | EITHER},
    {"TERM=", COLOR | EITHER},
    {"TERM", COLOR | EITHER},
    {"LANG=C", COLOR},
    {"LANG=xx_XX.UTF-8", COLOR},
    {"NO_COLOR=1", BOXES},
    {"LANG=C.UTF-8", COLOR | DRAWS_WIDE},
};

/* What the screen makes use of. No cell may assume a background, which could be white. */
static int traits_shown(const pty *t)
{
    int traits = 0, backgrounds = 0;
    for (int i = 0; i < COLS * ROWS; i++) {
        const pty_cell cell = pty_cell_at(t, i % COLS, i / COLS);
        traits |= (cell.color != PTY_DEFAULT_COLOR ? COLOR : 0) | (cell.glyph > '~' ? BOXES : 0);
        backgrounds += cell.background != PTY_DEFAULT_COLOR;
    }
    ck_assert_int_eq(backgrounds, 0);
    return traits;
}

START_TEST(each_terminal_and_locale_plays_to_the_goal)
{
    const int traits = terminals[_i].traits, judged = traits & EITHER ? COLOR : COLOR | BOXES;
    meiro_maze *maze = mazes_generate((meiro_point){3, 3, 2}, 4);
    pty *t = pty_idle(
        pty_start((pty_options){.args = PTY_LIST(PLAY, "--style", "unicode", "--animation", "off"),
                                .env = PTY_LIST(terminals[_i].variable),
                                .mute = traits & DRAWS_WIDE}));
    if (traits & DRAWS_WIDE)
        pty_keys(t, "\033[2;3R"); /* one box-drawing character has taken two columns */
    ck_assert_int_eq(traits_shown(t) & judged, traits & judged);
    player_win(t, maze);
    ASSERT_SHOWS(t, "That is the shortest route!");
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    ck_assert(pty_restored(t));
    pty_close(t);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_dumb_terminal_or_none_is_refused)
{
    pty *t = pty_start((pty_options){.args = PTY_LIST(PLAY), .env = PTY_LIST("TERM=dumb")});
    ck_assert_int_eq(pty_wait(t), 2);
    ASSERT_SHOWS(t, "meiro: this terminal cannot move its cursor");
    ck_assert_ptr_null(strchr(pty_output(t), '\033'));
    pty_close(t);
    run_assert_refused(run_shell("meiro play"), "meiro: standard output is not a terminal");
}
END_TEST

START_TEST(every_encoding_of_an_arrow_is_one_move)
{
    pty *t = pty_idle(pty_start(
        (pty_options){.args = PTY_LIST("play", "--size", "9x1"), .env = PTY_LIST("TERM=vt100")}));
    pty_keys(t, "\033[A\033OA\033[1;5A\033[a\033[99~");
    ck_assert_str_eq(player_line(t), "X:4 Y:0 Z:0  Facing:east  Top:up  Steps:4");
    pty_close(t);
}
END_TEST

START_TEST(ctrl_z_ctrl_l_and_ctrl_s_leave_the_game_as_it_was)
{
    pty *t = PTY_MEIRO(PLAY);
    char *before = strdup(pty_screen(t));
    pty_keys(t, "\032");
    ck_assert(pty_status(t).stopped && pty_restored(t));
    pty_foreground(t);
    pty_expect(t, "Steps:0");
    ck_assert_str_eq(pty_screen(pty_idle(t)), before);

    const size_t bytes = pty_status(t).bytes;
    pty_keys(t, "\014");
    ck_assert_ptr_nonnull(strstr(pty_output(t) + bytes, "Steps:0"));
    ck_assert_str_eq(pty_screen(t), before);

    pty_keys(t, "\023w");
    ASSERT_SHOWS(t, "Steps:1");
    free(before);
    pty_close(t);
}
END_TEST

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT};

START_TEST(a_crash_restores_the_terminal_and_loses_nothing)
{
    /* A sanitizer would report the signal as a fault of the program's. */
    pty *first = pty_idle(pty_start((pty_options){
        .args = PTY_LIST(PLAY),
        .env = PTY_LIST("ASAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_sigfpe=0")}));
    pty_keys(first, "w");
    pty_signal(first, crashes[_i]);
    ck_assert_int_eq(pty_wait(first), 128 + crashes[_i]);
    ck_assert(pty_restored(first));
    pty *t = PTY_AGAIN(first, "resume");
    ASSERT_SHOWS(t, "Steps:1");
    pty_close(t);
    pty_close(first);
}
END_TEST

/* How often the process has gone to sleep. */
static long sleeps(const pty *t)
{
    char text[256];
    snprintf(text, sizeof text, "/proc/%d/status", (int)pty_pid(t));
    FILE *status = fopen(text, "r");
    long count = -1;
    while (status && fgets(text, sizeof text, status))
        sscanf(text, "voluntary_ctxt_switches: %ld", &count);
    ck_assert(status && fclose(status) == 0 && count >= 0);
    return count;
}

static const char *const idle_screens[] = {"w", "m", "v", "?", ",", "M"};

/* pty_idle has seen a sleep with no time limit; the pause would show up a timer's signal. */
START_TEST(idle_means_no_wake_ups_and_no_bytes)
{
    pty *t = PTY_MEIRO(PLAY);
    pty_keys(t, idle_screens[_i]);
    const long before = sleeps(t);
    const size_t bytes = pty_status(t).bytes;
    usleep(200 * 1000);
    ck_assert_uint_eq(pty_status(pty_idle(t)).bytes, bytes);
    ck_assert_int_eq(sleeps(t), before);
    pty_close(t);
}
END_TEST

START_TEST(describe_gives_a_sentence_after_each_move_at_a_steady_cursor)
{
    pty *t = PTY_MEIRO("play", "--size", "9x1", "--describe", "on");
    const pty_state start = pty_status(t);
    for (const char *key = "wawdx"; *key; key++) {
        char *before = strdup(pty_row(t, start.cursor_y));
        pty_keys(t, (const char[]){*key, '\0'});
        const pty_state now = pty_status(t);
        ck_assert(now.cursor_visible && now.cursor_x == 0 && now.cursor_y == start.cursor_y);
        const char *sentence = pty_row(t, now.cursor_y);
        ck_assert_str_ne(sentence, before);
        ck_assert_ptr_nonnull(strstr(sentence, "Facing "));
        const char *end = pty_row(t, now.cursor_y + (*pty_row(t, now.cursor_y + 1) != '\0'));
        ck_assert_msg(*end && end[strlen(end) - 1] == '.', "%s", pty_screen(t));
        free(before);
    }
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("terminals", a_dumb_terminal_or_none_is_refused,
                            every_encoding_of_an_arrow_is_one_move,
                            ctrl_z_ctrl_l_and_ctrl_s_leave_the_game_as_it_was,
                            describe_gives_a_sentence_after_each_move_at_a_steady_cursor);
    suite_add_loop(suite, each_terminal_and_locale_plays_to_the_goal, COUNT_OF(terminals));
    suite_add_loop(suite, a_crash_restores_the_terminal_and_loses_nothing, COUNT_OF(crashes));
    suite_add_loop(suite, idle_means_no_wake_ups_and_no_bytes, COUNT_OF(idle_screens));
    return suite;
}
