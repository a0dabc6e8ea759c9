/* --wall, on each kind of command that reads a file. */
#include "support/run.h"
#include "support/suite.h"

#include <string.h>

/* With 1 for wall the way is east and then south, and with 0 it is south and then east. */
#define AMBIGUOUS "printf 'S 0\\n1 G\\n' >grid; "

static const char *const commands[][2] = {
    {"solve grid", "route: south 1, east 1"},
    {"solve - <grid", "route: south 1, east 1"},
    {"stats grid", "size: 2x2x1"},
    {"convert grid -", "| S |###|"},
    {"bot play grid", "[\"south\"]"},
};

START_TEST(the_option_settles_a_grid_that_is_refused_without_it)
{
    const run_result refusal = run_shell(AMBIGUOUS "meiro %s", commands[_i][0]);
    ck_assert_msg(refusal.status == 2 && strstr(refusal.err, "with --wall"), "%s", refusal.err);
    const char *out = run_output(run_shell(AMBIGUOUS "meiro %s --wall 0", commands[_i][0]));
    ck_assert_msg(strstr(out, commands[_i][1]), "%s", out);
}
END_TEST

START_TEST(the_option_needs_a_file_and_a_symbol)
{
    run_assert_refused(run_shell("meiro solve --wall 1"), "meiro: --wall is for reading a file");
    run_assert_refused(run_shell(AMBIGUOUS "meiro solve grid --wall ''"),
                       "meiro: --wall '': expected");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("wall", the_option_needs_a_file_and_a_symbol);
    suite_add_loop(suite, the_option_settles_a_grid_that_is_refused_without_it, COUNT_OF(commands));
    return suite;
}
