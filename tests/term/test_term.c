#include "support/pty.h"
#include "support/suite.h"
#include "term/term.h"

#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CTRL_C "\003"
#define CTRL_L "\014"
#define CTRL_S "\023"
#define CTRL_Z "\032"

enum { REFUSED = 2, LEFT_OPEN = 3, SAW_BUSY = 4, HANDLED = 5 };

/* Fills the link, and returns whether term_busy then said so. */
static bool flood(canvas *page)
{
    bool busy = false;
    for (int frame = 0; term_read(0).kind != TERM_QUIT; frame++) {
        for (int x = 0; x < page->cols; x++)
            canvas_put(page, x, 5, (uint32_t)('a' + (x + frame) % 26), INK_PLAIN);
        term_show(page);
        busy |= term_busy();
    }
    return busy;
}

static void note(char *log, size_t size, term_event event)
{
    static const char *const kinds[] = {
        [TERM_TIMEOUT] = "timeout", [TERM_PASTED] = "pasted",   [TERM_PRESS] = "press",
        [TERM_DRAG] = "drag",       [TERM_RELEASE] = "release", [TERM_WHEEL] = "wheel",
        [TERM_REDRAW] = "redraw"};
    const size_t used = strlen(log);
    if (event.kind == TERM_KEY)
        snprintf(log + used, size - used, " %s", key_to_name(event.key).text);
    else if (event.x)
        snprintf(log + used, size - used, " %s:%d,%d", kinds[event.kind], event.x, event.y);
    else
        snprintf(log + used, size - used, " %s", kinds[event.kind]);
}

/* Lists its events on the top row. Capital letters are orders. */
static int list_events(bool stdin_spent)
{
    setlocale(LC_CTYPE, "");
    const char *refusal = term_open(stdin_spent);
    if (refusal) {
        fputs(refusal, stderr);
        return REFUSED;
    }
    term_options options = {.mouse = true};
    char log[80] = "log:";
    canvas page = {0};
    int status = 0;
    for (term_event event = {0}; event.kind != TERM_QUIT && !status;) {
        int cols = 0, rows = 0;
        term_size(&cols, &rows);
        canvas_reset(&page, cols, rows);
        canvas_text(&page, 0, 0, cols, INK_PLAIN, log);
        canvas_print(&page, 0, 2, INK_PLAIN, "glyphs %d", term_drawable());
        term_configure(options);
        term_show(&page);
        event = term_read(event.key == 'T' ? 5 : TERM_FOREVER);
        if (event.kind != TERM_QUIT)
            note(log, sizeof log, event);
        options.boxes |= event.key == 'B';
        options.mouse ^= event.key == 'M';
        if (event.key == 'D')
            term_discard_input();
        if (event.key == 'F')
            status = flood(&page) ? SAW_BUSY : 0;
        if (event.key == 'X')
            status = LEFT_OPEN;
    }
    canvas_free(&page);
    if (status != LEFT_OPEN)
        term_close();
    return status;
}

static int lister(void)
{
    return list_events(false);
}

static pty *start(int (*function)(void), const char *variable)
{
    return pty_idle(pty_start((pty_options){.function = function, .env = PTY_LIST(variable)}));
}

static void assert_ends_restored(pty *t, int status)
{
    ck_assert_int_eq(pty_wait(t), status);
    ck_assert(pty_restored(t));
    pty_close(t);
}

START_TEST(keys_arrive_and_ctrl_s_freezes_nothing)
{
    /* Mute, or an answer would land in the middle of a sequence that is sent in two parts. */
    pty *t = pty_idle(
        pty_start((pty_options){.function = lister, .env = PTY_LIST("TERM=vt100"), .mute = true}));
    pty_keys(t, "w" CTRL_S "\033[5~\r" PTY_ESCAPE);
    pty_keys(t, "[6~T");
    ck_assert_str_eq(pty_row(t, 0), "log: w Ctrl-S PgUp Enter Esc PgDn T timeout");
    pty_keys(t, "\033[200~q\033[201~Dwww\033[1;");
    pty_keys(t, "2Aa" CTRL_L);
    ck_assert(pty_shows(t, "timeout pasted D Up a redraw"));
    ck_assert_ptr_null(strstr(pty_output(t), "\033[?100"));
    pty_send(t, "X");
    assert_ends_restored(t, LEFT_OPEN);
}

static const char *const mouse_terminals[] = {"TERM=xterm-256color", "TERM=tmux-256color",
                                              "TERM=screen", "TERM=putty", "TERM=xterm-unheard-of"};

START_TEST(the_mouse_reports_until_it_is_switched_off)
{
    pty *t = start(lister, mouse_terminals[_i]);
    pty_mouse(t, PTY_PRESS, 3, 4);
    pty_mouse(t, PTY_DRAG, 5, 4);
    pty_mouse(t, PTY_RELEASE, 5, 4);
    pty_mouse(t, PTY_WHEEL_UP, 5, 4);
    pty_keys(t, "M");
    pty_click(t, 9, 9);
    ck_assert_str_eq(pty_row(t, 0), "log: press:3,4 drag:5,4 release:5,4 wheel:5,4 M");
    ck_assert(!pty_status(t).mouse);
    pty_close(t);
}

static int read_from_elsewhere(bool stdin_spent)
{
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    return list_events(stdin_spent);
}

static int without_input(void)
{
    return read_from_elsewhere(false);
}

static int with_spent_input(void)
{
    return read_from_elsewhere(true);
}

static int without_output(void)
{
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    return lister();
}

static const struct {
    int (*function)(void);
    const char *variable, *cause;
} refusals[] = {{lister, "TERM=dumb", "cannot move its cursor"},
                {without_input, NULL, "standard input is not a terminal"},
                {without_output, NULL, "standard output is not a terminal"}};

START_TEST(a_refusal_names_its_cause_and_touches_nothing)
{
    pty *t = start(refusals[_i].function, refusals[_i].variable);
    ck_assert(pty_shows(t, refusals[_i].cause));
    ck_assert_ptr_null(strchr(pty_output(t), '\033'));
    assert_ends_restored(t, REFUSED);
}

START_TEST(keys_come_from_the_terminal_once_standard_input_is_spent)
{
    pty *t = start(with_spent_input, NULL);
    pty_keys(t, "w");
    ck_assert_str_eq(pty_row(t, 0), "log: w");
    pty_send(t, CTRL_C);
    assert_ends_restored(t, 0);
}

START_TEST(boxes_are_drawable_only_once_seen_to_be_narrow)
{
    pty *t = start(lister, NULL);
    ck_assert(pty_shows(t, "glyphs 1"));
    pty_keys(t, "B");
    ck_assert_str_eq(pty_row(t, 0), "log: B redraw");
    ck_assert_str_eq(pty_row(t, 1), "");
    ck_assert(pty_shows(t, "glyphs 2"));
    pty_close(t);

    t = pty_idle(pty_start((pty_options){.function = lister, .mute = true}));
    pty_keys(t, "B");
    pty_keys(t, "w\033[2;3R");
    ck_assert_str_eq(pty_row(t, 0), "log: B w redraw");
    ck_assert(pty_shows(t, "glyphs 1"));
    pty_close(t);

    t = start(lister, "LANG=C");
    pty_keys(t, "B");
    ck_assert(pty_shows(t, "glyphs 0"));
    pty_close(t);
}

static void answer_all(pty *t)
{
    for (const char *at = pty_output(t); (at = strstr(at, "\033[6n")); at++)
        pty_send(t, "\033[2;2R");
}

static const struct {
    const char *keys;
    int signal, status;
} exits[] = {{"X", 0, LEFT_OPEN},
             {CTRL_C, 0, 0},
             {"", SIGTERM, 0},
             {"", SIGUSR2, 128 + SIGUSR2},
             {CTRL_Z, 0, 0}};

START_TEST(late_answers_do_not_reach_the_shell)
{
    pty *t = pty_idle(pty_start((pty_options){.function = lister, .mute = true}));
    pty_keys(t, "B");
    pty_send(t, exits[_i].keys);
    pty_signal(t, exits[_i].signal);
    pty_expect_gone(t, "log:");
    answer_all(t);
    if (pty_status(pty_idle(t)).stopped) {
        ck_assert(pty_restored(t));
        pty_signal(t, SIGTERM);
        pty_signal(t, SIGCONT);
    }
    assert_ends_restored(t, exits[_i].status);
}

START_TEST(a_question_that_ctrl_z_cut_short_is_asked_again)
{
    pty *t = pty_idle(pty_start((pty_options){.function = lister, .mute = true}));
    pty_keys(t, "B");
    pty_keys(t, CTRL_Z);
    const size_t before = pty_status(t).bytes;
    pty_foreground(t);
    ck_assert_ptr_nonnull(strstr(pty_output(pty_idle(t)) + before, "\033[6n"));
    pty_close(t);
}

START_TEST(ctrl_z_gives_the_terminal_back_until_fg)
{
    pty *t = start(lister, NULL);
    for (int round = 0; round < 2; round++) {
        pty_keys(t, CTRL_Z);
        ck_assert(pty_status(t).stopped && pty_restored(t));
        /* bg */
        pty_signal(t, SIGCONT);
        pty_idle(t);
        ck_assert(pty_status(t).stopped && pty_restored(t));
        pty_foreground(t);
        pty_keys(t, "w");
        const pty_state state = pty_status(t);
        ck_assert(state.mouse && state.alternate_screen && !state.cursor_visible);
    }
    ck_assert_str_eq(pty_row(t, 0), "log: redraw w redraw w");
    pty_send(t, CTRL_C);
    assert_ends_restored(t, 0);
}

START_TEST(sigstop_and_fg_redraw)
{
    pty *t = start(lister, NULL);
    pty_signal(t, SIGSTOP);
    pty_idle(t);
    pty_foreground(t);
    pty_idle(t);
    pty_keys(t, "w");
    ck_assert_str_eq(pty_row(t, 0), "log: redraw w");
    ck_assert(pty_status(t).mouse);
    pty_send(t, CTRL_C);
    assert_ends_restored(t, 0);
}

static const int stops[] = {SIGTSTP, SIGSTOP};

START_TEST(a_stopped_job_can_be_ended)
{
    pty *t = start(lister, NULL);
    pty_signal(t, stops[_i]);
    ck_assert(pty_status(pty_idle(t)).stopped);
    pty_signal(t, SIGTERM);
    pty_signal(t, SIGCONT);
    assert_ends_restored(t, 0);
}

static const int quits[] = {SIGHUP, SIGINT, SIGTERM};

START_TEST(a_write_to_a_stalled_link_can_be_ended)
{
    /* Mute, since answers that the stall holds up could only come after the end. */
    pty *t = pty_idle(pty_start((pty_options){.function = lister, .mute = true}));
    pty_send(t, "F");
    pty_stall(t);
    pty_signal(t, quits[_i]);
    pty_wait_unread(t);
    assert_ends_restored(t, SAW_BUSY);
}

static int deaf_to_hang_ups(void)
{
    sigset_t hang_up;
    sigemptyset(&hang_up);
    sigaddset(&hang_up, SIGHUP);
    sigprocmask(SIG_BLOCK, &hang_up, NULL);
    signal(SIGHUP, SIG_IGN);
    return lister();
}

START_TEST(a_hang_up_quits_even_without_its_signal)
{
    pty *t = start(_i ? deaf_to_hang_ups : lister, NULL);
    pty_hang_up(t);
    ck_assert_int_eq(pty_wait(t), 0);
    pty_close(t);
}

static int with_a_late_signal(void)
{
    const int status = lister();
    raise(SIGHUP);
    return status;
}

START_TEST(the_signal_of_a_hang_up_may_come_after_it)
{
    pty *t = start(with_a_late_signal, NULL);
    pty_hang_up(t);
    ck_assert_int_eq(pty_wait(t), 0);
    pty_close(t);
}

/* Counts through all of Linux's that end a process and can be caught, but for those that quit. */
static int fatal_signal(int index)
{
    static const int named[] = {SIGQUIT,   SIGILL,  SIGTRAP, SIGABRT, SIGBUS,    SIGFPE,  SIGUSR1,
                                SIGSEGV,   SIGUSR2, SIGPIPE, SIGALRM, SIGSTKFLT, SIGXCPU, SIGXFSZ,
                                SIGVTALRM, SIGPROF, SIGIO,   SIGPWR,  SIGSYS};
    const int real_time = SIGRTMIN + index - COUNT_OF(named);
    return index < COUNT_OF(named) ? named[index] : real_time <= SIGRTMAX ? real_time : 0;
}

static int without_handlers(void)
{
    for (int i = 0; fatal_signal(i); i++)
        signal(fatal_signal(i), SIG_DFL);
    return lister();
}

START_TEST(a_crash_restores_the_terminal_and_keeps_its_signal)
{
    pty *t = start(without_handlers, NULL);
    pty_signal(t, fatal_signal(_i));
    assert_ends_restored(t, 128 + fatal_signal(_i));
}

static void report_crash(int number, siginfo_t *info, void *context)
{
    (void)number, (void)info, (void)context;
    _exit(write(STDERR_FILENO, "report", 6) == 6 ? HANDLED : 0);
}

static int with_a_handler(void)
{
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = report_crash, .sa_flags = SA_SIGINFO},
              NULL);
    return lister();
}

START_TEST(an_earlier_handler_reports_on_the_restored_screen)
{
    pty *t = start(with_a_handler, NULL);
    pty_signal(t, SIGSEGV);
    ck_assert(pty_shows(pty_idle(t), "report"));
    assert_ends_restored(t, HANDLED);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("term", keys_arrive_and_ctrl_s_freezes_nothing,
                            keys_come_from_the_terminal_once_standard_input_is_spent,
                            boxes_are_drawable_only_once_seen_to_be_narrow,
                            a_question_that_ctrl_z_cut_short_is_asked_again,
                            ctrl_z_gives_the_terminal_back_until_fg, sigstop_and_fg_redraw,
                            the_signal_of_a_hang_up_may_come_after_it,
                            an_earlier_handler_reports_on_the_restored_screen);
    suite_add_loop(suite, the_mouse_reports_until_it_is_switched_off, COUNT_OF(mouse_terminals));
    suite_add_loop(suite, a_refusal_names_its_cause_and_touches_nothing, COUNT_OF(refusals));
    suite_add_loop(suite, late_answers_do_not_reach_the_shell, COUNT_OF(exits));
    suite_add_loop(suite, a_stopped_job_can_be_ended, COUNT_OF(stops));
    suite_add_loop(suite, a_write_to_a_stalled_link_can_be_ended, COUNT_OF(quits));
    suite_add_loop(suite, a_hang_up_quits_even_without_its_signal, 2);
    int fatal = 0;
    while (fatal_signal(fatal))
        fatal++;
    suite_add_loop(suite, a_crash_restores_the_terminal_and_keeps_its_signal, fatal);
    return suite;
}
