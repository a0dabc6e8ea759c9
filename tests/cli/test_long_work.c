#include "support/pty.h"
#include "support/run.h"
#include "support/suite.h"

#include <signal.h>

START_TEST(a_terminal_sees_progress)
{
    pty *t = pty_start((pty_options){.args = PTY_LIST("stats", "--size", "1024x1024x256")});
    pty_expect(t, "%");
    ck_assert(pty_shows(t, "meiro: "));
    pty_signal(t, SIGINT);
    ck_assert_int_eq(pty_wait(t), 128 + SIGINT);
    pty_close(t);
}

START_TEST(a_pipe_sees_none)
{
    ck_assert_str_eq(run_output(run_shell("meiro stats --size 256x256x128 | grep cells")),
                     "cells: 8388608\n");
}

START_TEST(a_write_that_is_stopped_leaves_no_stray_file)
{
    const run_result result = run_shell("echo old >a; meiro gen --size 256x256x128 -o a &"
                                        "while [ \"$(ls -A)\" = a ] && kill -0 $!; do :; done;"
                                        "kill $!; wait; ls -A");
    ck_assert_str_eq(result.out, "a\n");
}

Suite *test_suite(void)
{
    return SUITE_OF("long work", a_terminal_sees_progress, a_pipe_sees_none,
                    a_write_that_is_stopped_leaves_no_stray_file);
}
