/*
 * The files in 1/ are as users have them in version 1 of each format. They never change: every
 * later release must open them, whole.
 */
#include "config/config.h"
#include "game/diamond/game.h"
#include "store/diamond_schema.h"
#include "support/player.h"
#include "support/run.h"
#include "support/saves.h"
#include "support/suite.h"

#include <stdlib.h>

#define FROZEN "tests/frozen/1/"

/* The keys call on what the first screen does not show, such as the history that undo needs. */
static const struct {
    const char *file;
    const char *shown[4];
    const char *keys;
    const char *then[3];
} saves[] = {
    {"walk.save",
     {"X:2 Y:0 Z:1  Facing:up  Top:east  Steps:3", "Two floors \xc3\xa9", "+   +~~~+---+"},
     "u",
     {"X:2 Y:0 Z:0  Facing:east  Top:up  Steps:2", "| S   .x U@>|"}},
    {"killed.save*", {"X:3 Y:0 Z:0  Facing:east  Top:up  Steps:3"}, "u", {"X:2 Y:0 Z:0"}},
    {"quest.save",
     {"X:2 Y:1 Z:0  Facing:west  Top:up  Steps:24", "potion, 5 arrows", "| g>      @<|", "18/18"},
     " ",
     {"potion, 4 arrows", "Maze:1/5  Seed:7"}},
    {"shrine.save",
     {"X:5 Y:0 Z:0  Facing:east  Top:up  Steps:5", "24/24", "potion"},
     "\r\r\r",
     {"Moves 1 of 3", ":   :   :   X  {B}  .   .  {B}"}},
    {"diamond.save", {"Round 2", "[R] [R]  o  [R]", "{B}  o  {B} {B}"}, "u", {"Round 1"}},
    {"edit.save", {"9x7x2", "X:1 Y:2 Z:0", "|     g>|"}, "U", {"|     G>|", "Goal in 3 steps"}},
};

START_TEST(a_save_of_each_kind_goes_on_where_it_was)
{
    char script[256];
    snprintf(script, sizeof script,
             "to=~/.local/share/meiro && mkdir -p $to && install -m 600 " FROZEN "%s $to &&"
             "exec \"$0\" resume --animation off",
             saves[_i].file);
    pty *t = pty_start((pty_options){.argv = PTY_LIST("sh", "-c", script, getenv("MEIRO"))});
    pty_expect(t, saves[_i].shown[0]);
    pty_idle(t);
    for (int i = 0; i < COUNT_OF(saves[_i].shown) && saves[_i].shown[i]; i++)
        ASSERT_SHOWS(t, saves[_i].shown[i]);
    pty_keys(t, saves[_i].keys);
    for (int i = 0; i < COUNT_OF(saves[_i].then) && saves[_i].then[i]; i++)
        ASSERT_SHOWS(t, saves[_i].then[i]);
    ASSERT_HIDES(t, "not saving");
    pty_close(t);
}
END_TEST

START_TEST(a_game_of_diamond_keeps_its_strength)
{
    const file_image image = saves_read(FROZEN "diamond.save");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/diamond.save", saves_enter_home());
    saves_write(path, image.data, image.size);
    free(image.data);
    diamond_game game = {.strength = DIAMOND_EASY};
    save_close(saves_open(path, &diamond_schema, &game));
    ck_assert_int_eq(game.strength, DIAMOND_HARD);
}
END_TEST

START_TEST(the_scores_are_all_there)
{
    ck_assert_str_eq(
        run_output(run_shell("mkdir meiro && install -m 600 \"$TOP\"/" FROZEN
                             "scores.db meiro && TZ=UTC XDG_DATA_HOME=~ meiro scores")),
        "date        seed      size       steps shortest    time\n"
        "2027-01-02  -         3x2x2          5        5    0:01  Two floors \xc3\xa9\n"
        "2027-01-02  5         3x1x1          2        2    0:01  assisted\n");
}
END_TEST

START_TEST(a_finished_save_adds_its_score_to_the_others)
{
    ck_assert_str_eq(
        run_output(run_shell("mkdir meiro && cd \"$TOP\"/" FROZEN " &&"
                             "install -m 600 scores.db finished.save ~/meiro &&"
                             "TZ=UTC XDG_DATA_HOME=~ meiro scores && ls ~/meiro")),
        "date        seed      size       steps shortest    time\n"
        "2027-01-02  9         4x1x1          3        3    0:00\n"
        "2027-01-02  -         3x2x2          5        5    0:01  Two floors \xc3\xa9\n"
        "2027-01-02  5         3x1x1          2        2    0:01  assisted\n"
        "scores.db\n");
}
END_TEST

START_TEST(a_damaged_score_hides_no_other)
{
    const run_result result =
        run_shell("mkdir meiro && LC_ALL=C sed 's/Two floors/Two fluors/' \"$TOP\"/" FROZEN
                  "scores.db >meiro/scores.db && XDG_DATA_HOME=~ meiro scores");
    ck_assert_ptr_nonnull(strstr(result.out, "3x1x1          2        2    0:01  assisted\n"));
    ck_assert_ptr_null(strstr(result.out, "Two"));
    ck_assert_ptr_nonnull(strstr(result.err, "the file is damaged (1 score cannot be read)\n"));
    ck_assert_int_eq(result.status, 2);
}
END_TEST

START_TEST(the_settings_and_keys_all_hold)
{
    static const char *const expected[][2] = {
        {"style", "braille"}, {"color", "off"},       {"wall-color", "magenta"},
        {"shading", "off"},   {"transparency", "50"}, {"line-weight", "2"},
        {"corner-size", "3"}, {"animation", "off"},   {"auto-level", "off"},
        {"mouse", "off"},     {"map", "all"},         {"bearing", "off"},
        {"ghost", "on"},      {"describe", "on"}};
    static config chosen;
    config_error error;
    chosen.settings = settings_default();
    bindings_default(&chosen.bindings);
    FILE *in = fopen(FROZEN "config", "r");
    ck_assert_ptr_nonnull(in);
    ck_assert_msg(config_read(&chosen, in, &error), "%s", error.cause);
    fclose(in);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const setting which = setting_find(expected[i][0]);
        const setting_text value = setting_format(which, chosen.settings.value[which]);
        ck_assert_str_eq(value.text, expected[i][1]);
    }
    ck_assert_int_eq(bindings_lookup(&chosen.bindings, ON_WALK, KEYCODE_CTRL('E')),
                     ACTION_PITCH_UP);
    ck_assert_int_eq(bindings_lookup(&chosen.bindings, ON_EDIT, '#'), ACTION_ROCK);
    ck_assert_int_eq(bindings_lookup(&chosen.bindings, ON_WALK, 'u'), ACTION_NONE);
}
END_TEST

START_TEST(the_maze_keeps_its_walls_designs_marks_and_title)
{
    ck_assert_str_eq(run_output(run_shell("meiro convert \"$TOP\"/" FROZEN "two-floors.maze -")),
                     "meiro 1\n"
                     "title Two floors \xc3\xa9\n\n"
                     "level 0\n"
                     "+---+---+---+\n"
                     "| S      ^  |\n"
                     "+---+===+   +\n"
                     "|###{     K |\n"
                     "+---+---+---+\n\n"
                     "level 1\n"
                     "+---+---+---+\n"
                     "| G      v  |\n"
                     "+   +~~~+---+\n"
                     "|           [\n"
                     "+---+---+---+\n");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("version 1", the_scores_are_all_there, a_game_of_diamond_keeps_its_strength,
                 a_finished_save_adds_its_score_to_the_others, a_damaged_score_hides_no_other,
                 the_settings_and_keys_all_hold, the_maze_keeps_its_walls_designs_marks_and_title);
    suite_add_loop(suite, a_save_of_each_kind_goes_on_where_it_was, COUNT_OF(saves));
    return suite;
}
