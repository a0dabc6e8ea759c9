/* The manual must have a row for everything in the program's tables. */
#include "cli/options.h"
#include "config/actions.h"
#include "core/generate.h"
#include "support/run.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

/* The words of the pages that match, with mdoc's macros and escapes gone and one space between. */
static const char *words_of(const char *pages)
{
    return run_output(
        run_shell("cd \"$TOP\" && cat %s | sed 's/\\\\&//g' | tr -s ' \\n' '\\n\\n' |"
                  "grep -vxE '\\.?(It|Ta|Cm|Fl|Li)' | sed 's/^\\.Ic$/Ic/' | tr '\\n' ' '",
                  pages));
}

static void assert_has(const char *words, const char *first, const char *second)
{
    char wanted[128];
    snprintf(wanted, sizeof wanted, " %s%s ", first, second);
    ck_assert_msg(strstr(words, wanted), "the manual lacks '%s'", wanted);
}

START_TEST(every_action_is_listed_with_its_keys)
{
    const char *words = words_of("man/*.6");
    for (action what = ACTION_NONE + 1; what < ACTION_COUNT; what++) {
        char name[64];
        snprintf(name, sizeof name, "Ic %s ", action_table[what].name);
        assert_has(words, name, action_table[what].keys);
    }
}
END_TEST

START_TEST(every_setting_is_listed_with_its_default_first)
{
    const char *words = words_of("man/meiro.6");
    for (setting which = 0; which < SETTING_COUNT; which++) {
        const setting_row *row = &setting_table[which];
        char name[64];
        snprintf(name, sizeof name, "Ic %s %s", row->name, row->words ? "" : "Ar ");
        assert_has(words, name, setting_format(which, row->initial).text);
        for (int value = row->least; row->words && value <= row->most; value++)
            assert_has(words, "", row->words[value]);
    }
}
END_TEST

START_TEST(every_option_and_generator_is_listed)
{
    const char *words = words_of("man/meiro.6");
    for (option_id id = 0; id < OPTION_SETTINGS; id++)
        assert_has(words, "-", option_at(id).name);
    for (size_t i = 0; meiro_generator_at(i); i++) {
        const meiro_generator *each = meiro_generator_at(i);
        char vertical[16] = " none";
        if (each->vertical)
            snprintf(vertical, sizeof vertical, " %d", each->vertical);
        assert_has(words, each->name, vertical);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("manual", every_action_is_listed_with_its_keys,
                    every_setting_is_listed_with_its_default_first,
                    every_option_and_generator_is_listed);
}
