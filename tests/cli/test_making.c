/* --mask, --difficulty, and what stats and solve say of a maze's difficulty and its doors. */
#include "support/run.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* Prints a drawn maze with o for each open cell and # for rock. */
#define SHAPE " | grep '^|' | cut -c2- | sed 's/###./#/g; s/[^#][^#][^#][^#]/o/g' | tr '\\n' /"

#define HEART_SHAPE "#oo#oo#/ooooooo/#ooooo#/##ooo##/###o###/"
#define WRITE_HEART "printf ' ** **\\n*******\\n *****\\n  ***\\n   *\\n' >heart; "

static const struct {
    const char *text, *shape;
} masks[] = {
    {" ## ##\\n#######\\n #####\\n  ###\\n   #\\n", HEART_SHAPE},
    {"\\357\\273\\277\\r\\n   ♥♥ ♥♥  \\r\\n  ♥♥♥♥♥♥♥\\r\\n   ♥♥♥♥♥\\r\\n    ♥♥♥\\r\\n     ♥",
     HEART_SHAPE},
    {"  @ @   @ @\\n@ @ @ @ @ @ @\\n  @ @ @ @ @\\n    @ @ @\\n      @\\n", HEART_SHAPE},
    {"#  #  #\\n       \\n#     #\\n##   ##\\n### ###\\n", HEART_SHAPE},
    {"#####\\n#..##\\n#...#\\n#####\\n", "#####/#oo##/#ooo#/#####/"},
    {"#####\\n#  ##\\n#   #\\n#####\\n", "#####/#oo##/#ooo#/#####/"},
    {"My heart\\n\\n oo oo\\nooooooo\\n ooooo\\n  ooo\\n   o\\n", HEART_SHAPE},
    {"My room\\n#####\\n#  ##\\n#   #\\n#####\\n", "#####/#oo##/#ooo#/#####/"},
    {"###\\n###\\n", "ooo/ooo/"},
    {"+---+---+\\n| G |###|\\n+   +---+\\n|     S |\\n+---+---+\\n", "o#/oo/"},
    /* Letters fill the corners, as walls would. */
    {"##  ## ##\\n##  ## ##\\n###### ##\\n##  ## ##\\n##  ## ##\\n",
     "oo##oo#oo/oo##oo#oo/oooooo#oo/oo##oo#oo/oo##oo#oo/"},
};

START_TEST(a_mask_gives_its_shape)
{
    const run_result result =
        run_shell("printf '%s' | meiro gen --mask - --seed 1 2>log" SHAPE, masks[_i].text);
    ck_assert_str_eq(run_output(result), masks[_i].shape);
}

START_TEST(every_command_makes_the_same_maze)
{
    run_output(run_shell(
        WRITE_HEART
        "o='--mask heart --size 14x10x2 --difficulty hard --algorithm wilson --seed 4';"
        "meiro gen $o -o a && grep -q '^title.*seed 4, hard, mask heart$' a &&"
        "for c in solve stats view; do"
        "  meiro $c a >b && meiro $c $o | grep -v ^seed | cmp - b || exit; done;"
        "echo explore | meiro bot play a >b && echo explore | meiro bot play $o | cmp - b"));
}

START_TEST(separate_parts_are_reported)
{
    const run_result result = run_shell("printf '#  ###\\n#  ##\\n' | meiro stats --mask -");
    ck_assert_ptr_nonnull(strstr(result.out, "\nunreachable: 2\n"));
    ck_assert_str_eq(result.err, "meiro: the mask has 2 separate parts: each is a maze, and the "
                                 "start and the goal are in the largest\n");
}

static const char *const refusals[][2] = {
    {"meiro gen --mask nothing", "meiro: nothing: cannot open"},
    {"meiro gen --mask .", "meiro: .: cannot read"},
    {"meiro gen --mask ''", "meiro: --mask '': expected the name of a file"},
    {"meiro gen --mask -", "meiro: standard input: the file is empty"},
    {"echo some words | meiro gen --mask -", "meiro: standard input:1: not a maze"},
    {WRITE_HEART "meiro solve heart --mask heart", "meiro: --mask is for making a maze"},
    {WRITE_HEART "meiro bot play --mask - <heart", "meiro: standard input holds the commands"},
    {"meiro quest --mask heart", "meiro: --mask does not apply"},
    {"meiro gen --difficulty any", "meiro: --difficulty 'any': expected easy, normal or hard"},
};

START_TEST(a_refusal_names_its_cause)
{
    run_assert_refused(run_shell("%s", refusals[_i][0]), refusals[_i][1]);
}

START_TEST(the_name_of_a_mask_stays_text)
{
    const char *out = run_output(run_shell(
        WRITE_HEART "n=$(printf 'a\\033[2J\\nb'); mv heart \"$n\"; meiro gen --mask \"$n\" >m &&"
                    "meiro solve m --draw"));
    ck_assert_ptr_nonnull(strstr(out, "mask a"));
    ck_assert_ptr_null(strchr(out, '\033'));
}

START_TEST(stats_rates_a_maze)
{
    ck_assert_str_eq(
        run_output(run_shell("printf '#######\\n#S...G#\\n##.#.##\\n##.####\\n##.####\\n"
                             "#######\\n' | meiro stats - | tail -n 2")),
        "steps: 4\ndifficulty: 6\n");
    run_output(
        run_shell("for d in easy normal hard; do meiro stats --seed 9 --difficulty $d |"
                  "sed -n 's/^difficulty: //p'; done >a; [ $(wc -l <a) = 3 ] && sort -cnu a"));
}

#define CANNOT "meiro: this quest cannot be won"
#define NO_KEY CANNOT ": no key can be found for a door on the way\n"

/* The marks of a corridor, and what solve says of it. */
static const char *const worlds[][2] = {
    {"S D K G", CANNOT ": the key at 2,0,0 lies behind its door\n"},
    {"S K D G", ""},
    {"K S D G", ""},
    {"K D S G", ""},
    {"S D G K", NO_KEY},
    {"S K D D K G", CANNOT ": the key at 4,0,0 lies behind its door\n"},
    {"S K D K D G", ""},
    {"S K D D G", NO_KEY},
    {"G S D K G", ""},
    {"S P D K G", ""},
    {"S D P K G", CANNOT ": the key at 3,0,0 lies behind its door\n"},
    {"r S D K G", CANNOT " unless a wall is broken: the key at 3,0,0 lies behind its door\n"},
};

START_TEST(solve_says_when_a_world_cannot_be_won)
{
    const run_result result = run_shell(
        "wall=$(echo '%s' | sed 's/[^ ] */+---/g')+; row=$(echo '%s' | sed 's/ /   /g');"
        "printf 'meiro 2\\nlevel 0\\n%%s\\n| %%s |\\n%%s\\n' $wall \"$row\" $wall | meiro solve -",
        worlds[_i][0], worlds[_i][0]);
    ck_assert_int_eq(result.status, 0);
    ck_assert_ptr_nonnull(strstr(result.out, "steps: "));
    ck_assert_str_eq(result.err, worlds[_i][1]);
}

START_TEST(a_cracked_floor_is_a_way_round_a_door)
{
    static const char line[] =
        "w=+---+---+---+---+; printf 'meiro 2\\nlevel 0\\n%%s\\n| K          ^  |\\n%%s\\n"
        "level 1\\n%%s\\n| %c   S   D  vG |\\n%%s\\n' $w $w $w $w | meiro solve -";
    ck_assert_str_eq(run_shell(line, '=').err, "");
    ck_assert_str_eq(run_shell(line, ' ').err, NO_KEY);
}

START_TEST(the_shell_completes_both_options)
{
    ck_assert_str_eq(run_output(run_shell("meiro --complete gen --difficulty ''")),
                     "easy\nnormal\nhard\n");
    /* With no choices from meiro, the shell offers files. */
    ck_assert_str_eq(
        run_output(run_shell("meiro --complete play --ma; meiro --complete gen --mask ''")),
        "--mask\n--map\n");
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("making", every_command_makes_the_same_maze, separate_parts_are_reported,
                 the_name_of_a_mask_stays_text, stats_rates_a_maze,
                 a_cracked_floor_is_a_way_round_a_door, the_shell_completes_both_options);
    suite_add_loop(suite, a_mask_gives_its_shape, COUNT_OF(masks));
    suite_add_loop(suite, a_refusal_names_its_cause, COUNT_OF(refusals));
    suite_add_loop(suite, solve_says_when_a_world_cannot_be_won, COUNT_OF(worlds));
    return suite;
}
