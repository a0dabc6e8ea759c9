#include "cli/options.h"
#include "core/generate.h"
#include "support/run.h"
#include "support/suite.h"

#include <string.h>

START_TEST(version)
{
    ck_assert_str_eq(run_output(run_shell("meiro --version")), "meiro " MEIRO_VERSION "\n");
}

START_TEST(help_has_every_generator)
{
    const char *help = run_output(run_shell("meiro --help"));
    for (size_t i = 0; meiro_generator_at(i); i++)
        ck_assert(strstr(help, meiro_generator_at(i)->help));
}

START_TEST(help_for_a_command_has_only_its_options)
{
    const char *help = run_output(run_shell("meiro convert -h"));
    ck_assert(strstr(help, "Usage: meiro convert [OPTIONS] IN OUT\n") == help);
    ck_assert(strstr(help, "--format FORM"));
    ck_assert(!strstr(help, "--size") && !strstr(help, "--style"));
}

START_TEST(help_fits_80_columns)
{
    ck_assert_str_eq(run_output(run_shell("for c in '' $(meiro --complete ''); do meiro $c --help;"
                                          "done | awk 'length > 80'")),
                     "");
}

START_TEST(every_word_offered_is_taken)
{
    for (size_t i = 0; option_choice(_i, i); i++)
        run_output(run_shell("meiro --version --%s %s", option_at(_i).name, option_choice(_i, i)));
    run_output(run_shell("meiro --complete -- | grep -x -e --%s", option_at(_i).name));
}

static const char *const completions[][2] = {
    {"so", "solve\n"},
    {"--seed 1 conv", "convert\n"},
    {"convert --", "--format\n--title\n--wall\n--help\n--version\n"},
    {"convert --format ''", "drawn\ncsv\nblocks\npng\nsvg\nsvg3d\n"},
    {"gen --format =", "drawn\ncsv\nblocks\npng\nsvg\nsvg3d\n"},
    {"gen --format = c", "csv\n"},
    {"--style b", "braille\n"},
    {"bot ''", "play\nquest\ndiamond\n"},
    {"bot quest --re", "--record\n"},
    {"bot quest --siz", ""},
    {"-o so", ""},
    {"solve --draw ''", ""},
};

START_TEST(completes)
{
    ck_assert_str_eq(run_output(run_shell("meiro --complete %s", completions[_i][0])),
                     completions[_i][1]);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("help", version, help_has_every_generator,
                            help_for_a_command_has_only_its_options, help_fits_80_columns);
    suite_add_loop(suite, every_word_offered_is_taken, OPTION_COUNT);
    suite_add_loop(suite, completes, COUNT_OF(completions));
    return suite;
}
