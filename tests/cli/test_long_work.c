#include "support/pty.h"
#include "support/run.h"
#include "support/suite.h"

#include <signal.h>
#include <stdio.h>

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

/*
 * The program is stopped while its new file grows, and that file, short of its 67 MB, proves that
 * the signal comes mid-write. If the write was already over, the attempt is made again.
 */
START_TEST(a_write_that_is_stopped_leaves_the_old_file_and_no_other)
{
    static const int signals[] = {SIGTERM, SIGHUP};
    const run_result result =
        run_shell("for attempt in 1 2 3 4 5 6 7 8 9; do"
                  "  echo old >a; meiro gen --size 256x256x128 -o a & new=.meiro-$!-0;"
                  "  while [ ! -s $new ] && read -r _ _ state _ </proc/$!/stat && [ $state != Z ]; "
                  "do :; done;"
                  "  kill -STOP $!;"
                  "  while read -r _ _ state _ </proc/$!/stat && [ $state != T ] && [ $state != Z "
                  "]; do :; done;"
                  "  [ -s $new ] && [ $(wc -c <$new) -lt 60000000 ] && echo mid-write && break;"
                  "  kill -CONT $!; wait;"
                  "done; kill -%d $!; kill -CONT $!; wait $!; echo $?; ls -A; head -n 1 a",
                  signals[_i]);
    char expected[64];
    snprintf(expected, sizeof expected, "mid-write\n%d\na\nold\n", 128 + signals[_i]);
    ck_assert_str_eq(result.out, expected);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("long work", a_terminal_sees_progress, a_pipe_sees_none);
    suite_add_loop(suite, a_write_that_is_stopped_leaves_the_old_file_and_no_other, 2);
    return suite;
}
