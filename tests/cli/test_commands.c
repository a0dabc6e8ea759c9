#include "support/pty.h"
#include "support/run.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Writes the file `two`. */
#define TWO_LEVELS                                                                                 \
    "cat >two <<END\nmeiro 1\n\nlevel 0\n"                                                         \
    "+---+---+---+\n| S      ^  |\n+---+---+   +\n|           |\n+---+---+---+\n\nlevel 1\n"       \
    "+---+---+---+\n| G      v  |\n+   +---+---+\n|           |\n+---+---+---+\nEND\n"

#define WALLED_OFF "printf '#######\\n#S.#.G#\\n#######\\n' | "

#define TWO_LEVELS_ROUTE "steps: 5\nfrom: 0,0,0\nto: 0,0,1\nroute: east 2, up 1, west 2\n"

static void assert_has(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no '%s' in: %.1000s", part, text);
}

/* Two lines of sh that must print the same, and not nothing. */
static const char *const alike[][2] = {
    {"meiro gen --size 5x4x2 --seed 7", "meiro --seed=7 gen --size=5X4X2"},
    {"meiro gen --size 5x4 --seed 7", "meiro gen --size 5x4x1 --seed 007"},
    {"meiro gen --seed 7", "meiro gen --seed 7 -o a && cat a"},
    {"meiro gen --seed 7", "meiro gen --seed 7 -o - --format DRAWN"},
    {"meiro gen --seed 7", "meiro gen --seed 7 >a && meiro convert a a && cat a"},
    {"meiro gen --seed 18446744073709551615 | meiro solve -",
     "meiro solve --seed 18446744073709551615 | grep -v seed"},
    {"meiro gen --seed 7", "meiro solve --seed 7 --draw | meiro convert - -"},
    {"meiro gen --seed 7 --loops 50 | meiro stats -",
     "meiro stats --seed 7 --loops 50 | grep -v seed"},
    {TWO_LEVELS "meiro --to 0,1 solve two",
     TWO_LEVELS "POSIXLY_CORRECT=1 meiro solve two --to 0,1,0"},
    {"meiro gen --size 6x5 --seed 7 -o a.csv 2>log && cat a.csv",
     "meiro gen --size 6x5 --seed 7 | meiro convert - - --format csv 2>log"},
};

START_TEST(two_ways_to_ask_give_one_answer)
{
    char *first = strdup(run_output(run_shell("%s", alike[_i][0])));
    ck_assert_str_ne(first, "");
    ck_assert_str_eq(run_output(run_shell("%s", alike[_i][1])), first);
    free(first);
}

START_TEST(each_maze_option_changes_the_maze)
{
    ck_assert_str_eq(run_output(run_shell(
                         "for o in '' '--seed 2' '--size 7x7x4' '--vertical 90' '--straight 90' "
                         "'--loops 90'; do meiro gen --seed 1 $o | grep '^[+|]' | cksum; done |"
                         "sort -u | grep -c .")),
                     "6\n");
}

START_TEST(a_random_seed_is_short_and_can_be_learnt)
{
    static const char *const lines[] = {"meiro gen", "meiro solve", "meiro stats",
                                        "meiro gen --size 9x9 --format csv"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        run_output(run_shell("%s >a 2>b; seed=$(cat a b | sed -n 's/.*seed:* \\([0-9]*\\)$/\\1/p');"
                             "[ ${#seed} -le 6 ] && %s --seed $seed 2>b | cmp - a",
                             lines[i], lines[i]));
    ck_assert_str_ne(run_output(run_shell("for i in 1 2 3 4; do meiro stats | grep seed; done |"
                                          "sort -u | grep -c .")),
                     "1\n");
}

START_TEST(the_title_holds_the_whole_recipe)
{
    assert_has(run_output(run_shell("meiro gen --seed 5 --vertical 0 --straight 50 --loops 9")),
               "dig 7x7x3, seed 5, vertical 0, straight 50, loops 9\n");
}

START_TEST(solve_prints_the_route)
{
    ck_assert_str_eq(run_output(run_shell(TWO_LEVELS "meiro solve two")), TWO_LEVELS_ROUTE);
    ck_assert_str_eq(run_output(run_shell(TWO_LEVELS "meiro solve two --from 2,1,1")),
                     "steps: 3\nfrom: 2,1,1\nto: 0,0,1\nroute: west 2, north 1\n");
    ck_assert_str_eq(run_output(run_shell(TWO_LEVELS "meiro solve two --from 1,1 --to 1,1")),
                     "steps: 0\nfrom: 1,1,0\nto: 1,1,0\nroute:\n");
}

START_TEST(solve_draws_the_route)
{
    assert_has(run_output(run_shell(TWO_LEVELS "meiro solve two --draw")),
               TWO_LEVELS_ROUTE "\nmeiro 1\n");
    ck_assert_int_eq(run_shell(TWO_LEVELS "meiro convert two plain &&"
                                          "meiro solve two --draw | sed 1,5d | cmp -s - plain")
                         .status,
                     1);
}

START_TEST(no_route_is_status_1)
{
    run_result result = run_shell(WALLED_OFF "meiro solve -");
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "no route\n");
    ck_assert_str_eq(result.err, "");

    result = run_shell(WALLED_OFF "meiro solve - --to 0,0");
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.err, "meiro: --to is in rock\n");

    assert_has(run_output(run_shell(WALLED_OFF "meiro stats -")),
               "unreachable: 2\nsteps: no route\n");
}

START_TEST(stats_counts)
{
    ck_assert_str_eq(run_output(run_shell(TWO_LEVELS "meiro stats two")),
                     "size: 3x2x2\ncells: 12\npassages: 11\ndead ends: 3\njunctions: 1\nloops: 0\n"
                     "shafts: 1\nshare of shafts: 9.1%\nunreachable: 0\nsteps: 5\ndifficulty: 7\n");
}

START_TEST(convert_says_what_it_changed)
{
    const run_result result =
        run_shell(TWO_LEVELS "meiro convert two out --format blocks && meiro solve out");
    ck_assert_int_eq(result.status, 0);
    assert_has(result.out, "steps: 10\n");
    assert_has(result.err, "meiro: out: ");
}

#define CORRIDOR(cells) "printf '#####\\n" cells "\\n#####\\n' >a; meiro "
#define GUESSED(end, x) "no " end " is marked, so guessed " #x ",1,0"

static const char *const guesses[][2] = {
    {CORRIDOR("#   #") "solve a", GUESSED("start", 1) "; " GUESSED("goal", 3)},
    {CORRIDOR(".....") "solve a", GUESSED("start", 0) "; " GUESSED("goal", 4)},
    {CORRIDOR("#S  #") "stats a", GUESSED("goal", 3)},
    {CORRIDOR("#  G#") "view a", GUESSED("start", 1)},
    {CORRIDOR("S....") "convert a b", GUESSED("goal", 4)},
    {CORRIDOR("#   #") "solve a --from 2,1", GUESSED("goal", 3)},
    {CORRIDOR(".....") "solve a --from 2,1 --to 3,1", NULL},
    {CORRIDOR("#AB #") "solve a", NULL},
};

START_TEST(a_guessed_start_or_goal_is_reported)
{
    char expected[256] = "";
    if (guesses[_i][1])
        snprintf(expected, sizeof expected, "meiro: a: %s\n", guesses[_i][1]);
    const run_result result = run_shell("%s", guesses[_i][0]);
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err, expected);
}

START_TEST(convert_in_place_keeps_the_notes)
{
    run_output(
        run_shell(TWO_LEVELS "sed -i '1a # by me' two; cp two n; meiro convert n n && cmp two n"));
}

START_TEST(play_says_that_a_world_is_for_a_quest)
{
    static const char line[] =
        "cd; printf '#######\\n#SKDNG#\\n#######\\n' >keep; exec \"$0\" play keep";
    pty *t = pty_start((pty_options){.argv = PTY_LIST("/bin/sh", "-c", line, getenv("MEIRO"))});
    pty_expect(t, "This is a quest's world");
    pty_expect(t, "meiro quest keep");
    pty_keys(t, "\r");
    pty_expect(t, "X:1");
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    ck_assert(pty_shows(t, "play it with 'meiro quest keep'"));
    pty_close(t);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "commands", each_maze_option_changes_the_maze, a_random_seed_is_short_and_can_be_learnt,
        the_title_holds_the_whole_recipe, solve_prints_the_route, solve_draws_the_route,
        no_route_is_status_1, stats_counts, convert_says_what_it_changed,
        convert_in_place_keeps_the_notes, play_says_that_a_world_is_for_a_quest);
    suite_add_loop(suite, a_guessed_start_or_goal_is_reported, COUNT_OF(guesses));
    suite_add_loop(suite, two_ways_to_ask_give_one_answer, COUNT_OF(alike));
    return suite;
}
