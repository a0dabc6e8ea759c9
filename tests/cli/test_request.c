#include "cli/request.h"
#include "support/suite.h"

#include <stdlib.h>

static const command commands[] = {{"", "", 0, 0, SETTING_OPTIONS, NULL, ""},
                                   {"look", "[MAZE]", 0, 1, ~(option_set)0, NULL, ""},
                                   {0}};

#define PARSE(...) parse((char *[]){"meiro", __VA_ARGS__, NULL})

/* Once a test: getopt keeps its place. */
static request parse(char **argv)
{
    int argc = 0;
    while (argv[argc])
        argc++;
    request asked;
    ck_assert(request_parse(&asked, commands, argc, argv));
    return asked;
}

START_TEST(each_value_reaches_its_field)
{
    const request asked = PARSE("--at", "1,2,3", "look", "--facing", "Up", "--top", "west", "-",
                                "--rows", "9", "--hero", "archer", "--algorithm", "prim");
    ck_assert_ptr_eq(asked.command, &commands[1]);
    ck_assert_str_eq(asked.operands[0], "-");
    ck_assert_ptr_null(asked.operands[1]);
    ck_assert(meiro_point_equal(asked.at, (meiro_point){1, 2, 3}));
    ck_assert_int_eq(asked.facing, MEIRO_UP);
    ck_assert_int_eq(asked.top, MEIRO_WEST);
    ck_assert_int_eq(asked.rows, 9);
    ck_assert_str_eq(option_choice(OPTION_HERO, asked.hero), "archer");
    ck_assert_str_eq(asked.recipe.generator->name, "prim");
    ck_assert(request_has(&asked, OPTION_AT) && !request_has(&asked, OPTION_SEED));
}

START_TEST(options_override_the_settings_file_which_overrides_the_defaults)
{
    char folder[PATH_MAX];
    ck_assert(realpath("tests/cli/config", folder));
    setenv("XDG_CONFIG_HOME", folder, 1);

    const request asked = PARSE("--map", "all", "--transparency", "50");
    ck_assert_ptr_eq(asked.command, &commands[0]);
    config chosen;
    ck_assert(request_config(&asked, &chosen));
    ck_assert_int_eq(chosen.settings.value[SETTING_MAP], MAP_ALL);
    ck_assert_int_eq(chosen.settings.value[SETTING_TRANSPARENCY], 50);
    ck_assert_int_eq(chosen.settings.value[SETTING_STYLE], STYLE_BRAILLE);
    ck_assert_int_eq(chosen.settings.value[SETTING_SHADING], true);
}

Suite *test_suite(void)
{
    return SUITE_OF("request", each_value_reaches_its_field,
                    options_override_the_settings_file_which_overrides_the_defaults);
}
