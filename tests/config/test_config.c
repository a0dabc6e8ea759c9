#include "config/config.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static config chosen;
static config_error error;

static bool read_text(const char *text)
{
    chosen.settings = settings_default();
    bindings_default(&chosen.bindings);
    FILE *in = fmemopen((void *)text, strlen(text), "r");
    const bool done = config_read(&chosen, in, &error);
    fclose(in);
    return done;
}

START_TEST(every_value_of_every_setting_reads_back)
{
    for (setting which = 0; which < SETTING_COUNT; which++) {
        const setting_row *row = &setting_table[which];
        ck_assert(row->initial >= row->least && row->initial <= row->most);
        for (int value = row->least; value <= row->most; value++) {
            char line[128];
            snprintf(line, sizeof line, "%s = %s\n", row->name, setting_format(which, value).text);
            ck_assert_msg(read_text(line), "%s", error.cause);
            ck_assert_int_eq(chosen.settings.value[which], value);
        }
    }
}
END_TEST

START_TEST(default_keys_all_parse_and_never_clash)
{
    bindings_default(&chosen.bindings);
    for (action which = ACTION_NONE + 1; which < ACTION_COUNT; which++) {
        char names[64] = "";
        for (const keycode *key = chosen.bindings.keys[which]; *key; key++) {
            snprintf(names + strlen(names), sizeof names - strlen(names), " %s",
                     key_to_name(*key).text);
            for (unsigned scope = 1; scope <= ON_ALL; scope *= 2)
                if (action_table[which].scope & scope)
                    ck_assert_int_eq(bindings_lookup(&chosen.bindings, scope, *key), which);
        }
        ck_assert_str_eq(names + 1, action_table[which].keys);
        ck_assert_int_eq(action_find(action_table[which].name), which);
    }
}
END_TEST

static const char *const as_typed[] = {
    "auto-level=off",
    "# mine\rmouse = on\r\rauto-level = off\r",
    "# mine\r\n# mixed\rauto-level = off\n",
    "\357\273\277auto-level = off\r\n",
    "\xef\xbb\xbf# mine\n\n\tAuto_Level\t=\tOFF  # I like to tumble\n",
    "auto-level = on\nauto-level = \"off\"\n",
};

START_TEST(a_line_as_people_type_it_reads_like_a_clean_one)
{
    ck_assert_msg(read_text(as_typed[_i]), "%s", error.cause);
    ck_assert_int_eq(chosen.settings.value[SETTING_AUTO_LEVEL], false);
}
END_TEST

static const struct {
    const char *text, *cause;
} bad[] = {
    {"\r\nstile = ascii\r", "there is no setting 'stile'"},
    {"# mine\rstile = ascii\r", "there is no setting 'stile'"},
    {"\nstyle\n", "expected NAME = VALUE"},
    {"\nstile = ascii\n", "there is no setting 'stile'"},
    {"\nmap = some\n", "map takes seen, all or off, not 'some'"},
    {"\ntransparency = 101\n", "transparency takes 0 to 100, not '101'"},
    {"\nmouse =\n", "mouse takes on or off, not ''"},
    {"\nbind fly = x\n", "there is no action 'fly'"},
    {"\nbind quit = Ctrl-C\n", "'Ctrl-C' is not a key that can be bound; put spaces between keys"},
    {"\nbind quit = 1 2 3 4 5 6 7\n", "an action takes at most 6 keys"},
};

START_TEST(a_bad_line_is_named)
{
    ck_assert(!read_text(bad[_i].text));
    ck_assert_uint_eq(error.line, 2);
    ck_assert_str_eq(error.cause, bad[_i].cause);
}
END_TEST

START_TEST(utf_16_is_refused_and_not_rewritten)
{
    char text[] = "\0m\0a\0p\0=\0o\0f\0f", copy[64];
    FILE *in = fmemopen(text, sizeof text - 1, "r"), *out = fmemopen(copy, sizeof copy, "w");
    ck_assert(!config_read(&chosen, in, &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "not UTF-8"));
    rewind(in);
    ck_assert(!config_rewrite(in, out, SETTING_MAP, MAP_ALL));
    fclose(in);
    fclose(out);
}
END_TEST

START_TEST(a_binding_takes_its_keys_only_from_the_same_screens)
{
    ck_assert(read_text("bind turn-left = w f5 = ctrl-a\n"));
    const bindings *bound = &chosen.bindings;
    ck_assert_int_eq(bindings_lookup(bound, ON_WALK, 'w'), ACTION_TURN_LEFT);
    ck_assert_int_eq(bindings_lookup(bound, ON_WALK, KEYCODE_F1 + 4), ACTION_TURN_LEFT);
    ck_assert_int_eq(bindings_lookup(bound, ON_WALK, '='), ACTION_TURN_LEFT);
    ck_assert_int_eq(bindings_lookup(bound, ON_WALK, KEYCODE_CTRL('A')), ACTION_TURN_LEFT);
    ck_assert_int_eq(bindings_lookup(bound, ON_WALK, 'a'), ACTION_NONE);
    ck_assert_int_eq(bindings_lookup(bound, ON_WALK, 'k'), ACTION_ADVANCE);
    ck_assert_int_eq(bindings_lookup(bound, ON_MENU, 'w'), ACTION_CURSOR_UP);
}
END_TEST

START_TEST(a_table_shares_its_keys_with_the_games_played_at_it)
{
    ck_assert(read_text("bind pitch-up = y\nbind chat = w\n"));
    const bindings *bound = &chosen.bindings;
    ck_assert_int_eq(bound->keys[ACTION_LET_IN][0], KEYCODE_NONE);
    ck_assert_int_eq(bindings_lookup(bound, ON_WALK | ON_TABLE, 'y'), ACTION_PITCH_UP);
    ck_assert_int_eq(bindings_lookup(bound, ON_WALK | ON_TABLE, 'w'), ACTION_CHAT);
    ck_assert_int_eq(bindings_lookup(bound, ON_DIAMOND | ON_TABLE, 'w'), ACTION_CHAT);
    ck_assert_int_eq(bindings_lookup(bound, ON_REPLAY, 'w'), ACTION_FASTER);
}
END_TEST

static const struct {
    const char *before, *after;
} rewrites[] = {
    {"# map = off\n  Map =  seen  # why\nbind quit = Q\n",
     "# map = off\n  Map =  all  # why\nbind quit = Q\n"},
    {"mouse = off\r\n# the end", "mouse = off\r\n# the end\r\nmap = all\r\n"},
    {"# mine\rmap = off\rmouse = off\r", "# mine\rmap = all\rmouse = off\r"},
    {"# mine\rmouse = off", "# mine\rmouse = off\rmap = all\r"},
    {"map=off\nmap='seen'", "map=all\nmap='all'"},
};

START_TEST(a_rewrite_changes_only_the_value)
{
    char *after = NULL;
    size_t size = 0;
    FILE *in = fmemopen((void *)rewrites[_i].before, strlen(rewrites[_i].before), "r");
    FILE *out = open_memstream(&after, &size);
    ck_assert(config_rewrite(in, out, SETTING_MAP, MAP_ALL));
    fclose(in);
    fclose(out);
    ck_assert_str_eq(after, rewrites[_i].after);
    free(after);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "config", every_value_of_every_setting_reads_back, default_keys_all_parse_and_never_clash,
        utf_16_is_refused_and_not_rewritten, a_binding_takes_its_keys_only_from_the_same_screens,
        a_table_shares_its_keys_with_the_games_played_at_it);
    suite_add_loop(suite, a_line_as_people_type_it_reads_like_a_clean_one, COUNT_OF(as_typed));
    suite_add_loop(suite, a_bad_line_is_named, COUNT_OF(bad));
    suite_add_loop(suite, a_rewrite_changes_only_the_value, COUNT_OF(rewrites));
    return suite;
}
