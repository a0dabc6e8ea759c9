/* meiro view. */
#include "support/run.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define TOWER                                                                                      \
    "printf 'meiro 1\\nlevel 0\\n+---+\\n|^S |\\n+---+\\nlevel 1\\n+---+\\n|vG |\\n+---+\\n' | "

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

START_TEST(the_view_has_as_many_rows_as_were_asked_for)
{
    ck_assert_int_eq(count_lines(run_output(run_shell("meiro view --seed 1"))), 21);
    ck_assert_int_eq(count_lines(run_output(run_shell("meiro view --seed 1 --rows 9"))), 9);
    ck_assert_int_eq(count_lines(run_output(run_shell("meiro view --seed 1 --rows 58"))), 58);
}
END_TEST

START_TEST(the_pose_decides_what_is_seen)
{
    ck_assert_ptr_null(strpbrk(run_output(run_shell(TOWER "meiro view -")), "SG"));
    ck_assert_ptr_nonnull(strchr(run_output(run_shell(TOWER "meiro view - --facing up")), 'G'));
    ck_assert_ptr_nonnull(
        strchr(run_output(run_shell(TOWER "meiro view - --at 0,0,1 --facing down")), 'S'));
    char *upright = strdup(run_output(run_shell(TOWER "meiro view - --facing east --top up")));
    ck_assert_str_ne(run_output(run_shell(TOWER "meiro view - --facing east --top down")), upright);
    free(upright);
}
END_TEST

START_TEST(fine_styles_give_way_to_ascii_without_utf8)
{
    const char *style = _i ? "braille" : "unicode";
    char *ascii = strdup(run_output(run_shell("meiro view --seed 1")));
    ck_assert_str_ne(run_output(run_shell("meiro view --seed 1 --style %s", style)), ascii);
    ck_assert_str_eq(run_output(run_shell("LC_ALL=C meiro view --seed 1 --style %s", style)),
                     ascii);
    free(ascii);
}
END_TEST

START_TEST(a_pose_that_cannot_be_is_refused)
{
    run_assert_refused(run_shell("meiro view --facing up --top down"), "meiro: --top");
    run_assert_refused(run_shell("meiro view --size 3x3x1 --at 3,0,0"), "meiro: --at");
    run_assert_refused(run_shell("meiro view --rows 0"), "meiro: --rows");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("view", the_view_has_as_many_rows_as_were_asked_for,
                            the_pose_decides_what_is_seen, a_pose_that_cannot_be_is_refused);
    suite_add_loop(suite, fine_styles_give_way_to_ascii_without_utf8, 2);
    return suite;
}
