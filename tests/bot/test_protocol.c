/* `meiro bot`, as a user's program meets it. */
#include "support/json_check.h"
#include "support/run.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

#define WORLD(row)                                                                                 \
    "printf 'meiro 1\\nlevel 0\\n+---+---+---+---+\\n" row "\\n+---+---+---+---+\\n' >world; "
#define CORRIDOR WORLD("| S           G |")
#define AT_START "\"at\":[0,0,0],\"facing\":\"east\",\"top\":\"up\",\"steps\":0,\"open\":[\"east\"]"

static const char *const games[] = {"play --seed 1", "quest --seed 1", "diamond --seed 1"};

/* The output of a script, which must be that many lines of JSON. */
static const char *lines_of(const char *script, long count)
{
    const char *out = run_output(run_shell("%s", script));
    ck_assert_msg(json_check_lines(out) == count, "not %ld lines of JSON:\n%.3000s", count, out);
    return out;
}

/* One line of the output, from 0, until the next call. */
static const char *line_at(const char *out, int number)
{
    static char line[1 << 16];
    while (number-- > 0)
        out = strchr(out, '\n') + 1;
    snprintf(line, sizeof line, "%.*s", (int)strcspn(out, "\n"), out);
    return line;
}

#define ASSERT_HAS(out, number, text)                                                              \
    ck_assert_msg(strstr(line_at(out, number), text), "no %s in %.3000s", text,                    \
                  line_at(out, number))
#define ASSERT_LACKS(out, number, text) ck_assert_ptr_null(strstr(line_at(out, number), text))

START_TEST(a_maze_is_played_and_leaves_no_file)
{
    const char *out = lines_of(CORRIDOR "printf 'step up\\nadvance\\nface west\\nback\\ngo-to-goal"
                                        "\\nwait' | meiro bot play world; rm world; ls -A",
                               7);
    ck_assert_str_eq(line_at(out, 0), "{\"events\":[],\"state\":\"playing\"," AT_START
                                      ",\"things\":[{\"kind\":\"goal\",\"at\":[3,0,0],"
                                      "\"enemy\":false}]}");
    ASSERT_HAS(out, 1, "[{\"what\":\"bumped\",\"text\":\"You bump into the ceiling.\"}],\"state\"");
    ASSERT_HAS(out, 2, "\"at\":[1,0,0],\"facing\":\"east\"");
    ASSERT_HAS(out, 4, "\"at\":[2,0,0],\"facing\":\"west\",\"top\":\"up\",\"steps\":2");
    ASSERT_HAS(out, 5, "\"state\":\"won\"");
    ASSERT_HAS(out, 6, "\"error\":\"the game is over\",\"state\":\"won\"");
}

START_TEST(a_quest_has_its_fields)
{
    const char *out = lines_of(WORLD("| S   H   N   G |") "printf 'advance\\nexplore\\nshove\\n' |"
                                                          "meiro bot quest world --seed 1 --rank 1",
                               4);
    ASSERT_HAS(out, 0, AT_START ",\"maze\":1,\"region\":\"\",\"rank\":1,\"turns\":0,\"health\":");
    ASSERT_HAS(out, 0, "{\"kind\":\"goblin\",\"at\":[2,0,0],\"enemy\":true");
    ASSERT_HAS(out, 0, "{\"kind\":\"goal\",\"at\":[3,0,0],\"enemy\":false}");
    ASSERT_HAS(out, 1, "\"potion\":1");
    ASSERT_HAS(out, 1, "\"intent\":{\"action\":\"strike\",\"dir\":\"west\",\"turns\":1,");
    ASSERT_HAS(out, 1, "\"threats\":[{\"at\":[1,0,0],\"by\":\"goblin\",");
    ASSERT_HAS(out, 2, "\"error\":\"Not now.\"");
    ASSERT_LACKS(out, 2, "choices");
    ASSERT_LACKS(out, 3, "\"winded\":0");
}

START_TEST(a_tip_is_forecast_and_then_made)
{
    const char *out =
        lines_of(WORLD("| G   S   N     |") "printf 'face east\\nforecast tip\\ntip\\n"
                                            "forecast tip\\nforecast map\\nforecast\\n' | meiro "
                                            "bot quest world | sed 1d",
                 6);
    ASSERT_HAS(out, 1, "\"turns\":0,");
    ASSERT_HAS(out, 1, "\"tips\":1,");
    ASSERT_HAS(out, 1, "\"forecast\":{\"text\":\"");
    for (int line = 1; line <= 2; line++)
        ASSERT_HAS(out, line, "{\"what\":\"fell\",");
    ASSERT_HAS(out, 2, "\"tips\":0,");
    ASSERT_LACKS(out, 2, "forecast");
    ASSERT_HAS(out, 3, "{\"what\":\"refused\",");
    ASSERT_HAS(out, 4, "\"error\":\"only an action that takes a turn");
    ASSERT_HAS(out, 5, "\"error\":\"forecast takes the name of an action");
}

START_TEST(a_shrine_gives_a_relic_and_is_solved_by_choosing)
{
    /* Every three moves in turn, until the puzzle is solved. */
    const char *out = run_output(run_shell(
        "%s{ printf 'shrine\\nadvance\\nchoose 3\\nchoose 1\\nshrine\\n'; awk 'BEGIN {"
        "for (i = 0; i < 27000; i++) printf \"choose %%d\\nchoose %%d\\nchoose %%d\\nretry\\n\","
        "1 + i / 900, 1 + i / 30 %% 30, 1 + i %% 30 }'; } | meiro bot quest world --seed 1 |"
        "sed -n '1,6p; /\"blessed\"/p'",
        WORLD("| S   R       G |")));
    ck_assert_int_eq(json_check_lines(out), 7);
    ASSERT_HAS(out, 1, "\"error\":\"there is no shrine here\"");
    ASSERT_HAS(out, 2, "\"moves_left\":");
    const char *choices = strstr(line_at(out, 2), "\"choices\":[");
    ck_assert_ptr_nonnull(choices);
    char third[64];
    snprintf(third, sizeof third, "\"relics\":[%s", strrchr(choices, ',') + 1);
    *strchr(third, '}') = '\0';
    ASSERT_HAS(out, 3, third);
    ASSERT_HAS(out, 4, "\"error\":\"there is nothing to choose from\"");
    ASSERT_HAS(out, 5, "\"choices\":[\"");
    ASSERT_LACKS(out, 6, "choices");
    ASSERT_LACKS(out, 6, "moves_left");
}

START_TEST(diamond_is_played_by_choosing)
{
    const char *out = lines_of("{ echo 'choose 1'; echo undo; echo 'choose 999';"
                               "yes 'choose 1' | sed 300q; } | meiro bot diamond --seed 1",
                               304);
    ASSERT_HAS(out, 0, "\"round\":1,\"turn\":\"yellow\",\"pieces\":{\"yellow\":[[0,12],");
    ASSERT_HAS(out, 0, "\"choices\":[\"4,16-5,17\",");
    ASSERT_HAS(out, 1, "[5,17]],\"red\"");
    ASSERT_HAS(out, 1, "\"round\":2");
    ASSERT_HAS(out, 2, "\"round\":1");
    ASSERT_HAS(out, 3, "\"error\":\"there are only 18 choices\"");
    ASSERT_HAS(out, 303, "\"state\":\"lost\"");
    ASSERT_LACKS(out, 303, "choices");
}

START_TEST(a_bad_line_gets_an_error_and_changes_nothing)
{
    const char *out = run_output(run_shell(
        "{ printf '%%s\\n' '' dance 'a\"b\\' quit map step 'step left' 'face up now' 'advance 2' "
        "choose 'choose 0' 'choose -1' 'choose 99999999999999999999' 'choose 1x';"
        "printf 'advance\\000\\n\\377\\376w\\n\\033[A\\n';"
        "head -c 3000000 /dev/zero | tr '\\0' w; echo; } | meiro bot %s",
        games[_i]));
    ck_assert_int_eq(json_check_lines(out), 19);
    char state[4096];
    snprintf(state, sizeof state, "%s", strstr(line_at(out, 0), "\"state\""));
    for (int i = 1; i < 19; i++) {
        ASSERT_HAS(out, i, "{\"events\":[],\"error\":\"");
        ASSERT_HAS(out, i, state);
    }
}

START_TEST(lines_as_people_save_them_are_understood)
{
    const char *out = lines_of(CORRIDOR "printf '\\357\\273\\277Advance\\r\\n\\t STEP  East '|"
                                        "meiro bot play world",
                               3);
    ASSERT_HAS(out, 2, "\"at\":[2,0,0],\"facing\"");
}

/* This would hang if an answer waited for more input, or for the end of a line that has none. */
START_TEST(each_answer_comes_while_the_bot_waits)
{
    const char *out = lines_of(
        CORRIDOR
        "mkfifo in; meiro bot play world <in | { exec 3>in; answer() { read -r line;"
        "echo \"$line\"; }; answer; echo advance >&3; answer; printf %0500d 0 >&3; answer; }",
        3);
    ASSERT_HAS(out, 1, "\"steps\":1");
    ASSERT_HAS(out, 2, "\"error\":\"the line is too long: the limit is 200 bytes\"");
}

START_TEST(only_options_change_its_settings)
{
    const char *out = lines_of(
        WORLD("| S |         G |") "mkdir -p .config/meiro;"
                                   "printf 'ghost = on\\nnonsense\\n' >.config/meiro/config;"
                                   "echo step east | meiro bot play world;"
                                   "echo step east | meiro bot play world --ghost on",
        4);
    ASSERT_HAS(out, 1, "\"steps\":0");
    ASSERT_HAS(out, 3, "\"steps\":1");
}

START_TEST(the_replay_is_written_however_it_ends)
{
    ck_assert_str_eq(
        run_output(run_shell(
            "echo wait | meiro bot play --seed 1 --record whole >/dev/null;"
            "{ yes wait | meiro bot play --record piped; } 2>/dev/null | sed 1q >/dev/null;"
            "mkfifo in out; meiro bot play --seed 1 --record ended <in >out & exec 3>in 4<out;"
            "echo wait >&3; read -r line <&4; read -r line <&4; kill $!; wait $! 2>/dev/null;"
            "echo $?; cmp whole ended; sed 1q piped")),
        "143\nmeiro replay 1\n");
}

/* The maze is large, so that some of the signals come while its replay is being written. */
START_TEST(more_signals_do_not_spoil_the_replay)
{
    ck_assert_str_eq(run_output(run_shell(
                         "mkfifo in out; meiro bot play --size 200x200x50 --record ended <in >out &"
                         "exec 3>in 4<out; read -r line <&4;"
                         "bot=$!; while kill $bot 2>/dev/null; do :; done & wait;"
                         "sed 1q ended")),
                     "meiro replay 1\n");
}

START_TEST(a_replay_replaces_only_a_replay_or_an_empty_file)
{
    run_assert_refused(run_shell("meiro gen -o mine; cp mine copy; meiro bot play --record mine;"
                                 "status=$?; cmp mine copy && exit $status"),
                       "meiro: mine: the file is not a replay");
    ck_assert_str_eq(run_output(run_shell(": >a; for game in play diamond; do"
                                          "  meiro bot $game --record a >/dev/null </dev/null;"
                                          "done; grep -c diamond a")),
                     "1\n");
}

static const char *const refusals[][2] = {
    {"", "meiro: name a game: meiro bot play, quest or diamond"},
    {"edit", "meiro: name a game"},
    {"quest --size 3x3", "meiro: --size does not apply to 'meiro bot quest'"},
    {"diamond file", "meiro: unexpected 'file'; usage: meiro bot diamond"},
    {"play -", "meiro: standard input holds the commands"},
    {"play --record -", "meiro: standard output holds the answers"},
    {"play --record no/such", "meiro: no/such: cannot write: No such file"},
    {"play --record .", "meiro: .: cannot write: Is a directory"},
    {"quest missing", "meiro: missing: cannot open"},
};

START_TEST(is_refused)
{
    run_assert_refused(run_shell("meiro bot %s", refusals[_i][0]), refusals[_i][1]);
}

START_TEST(the_example_of_the_manual_wins)
{
    ck_assert_str_eq(
        run_output(run_shell(
            "sed -n '/^#!/,/^.Ed/p' \"$TOP/man/meiro-bot.6\" | sed -e '$d' -e 's/\\\\e/\\\\/g' "
            ">bot;"
            "mkdir bin; ln -s \"$MEIRO\" bin/meiro; PATH=$PWD/bin:$PATH;"
            "sh bot --size 4x3x2 --seed 7 --record a; sh bot --size 4x3x2 --seed 3 --loops 100;"
            "sed 1q a")),
        "won\nwon\nmeiro replay 1\n");
}

START_TEST(a_lone_carriage_return_is_named)
{
    ASSERT_HAS(lines_of("printf 'wait\\rwait\\r' | meiro bot play", 2), 1,
               "a carriage return alone");
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("bot", a_maze_is_played_and_leaves_no_file, a_quest_has_its_fields,
                 a_tip_is_forecast_and_then_made, a_shrine_gives_a_relic_and_is_solved_by_choosing,
                 diamond_is_played_by_choosing, lines_as_people_save_them_are_understood,
                 a_lone_carriage_return_is_named, each_answer_comes_while_the_bot_waits,
                 only_options_change_its_settings, the_replay_is_written_however_it_ends,
                 more_signals_do_not_spoil_the_replay,
                 a_replay_replaces_only_a_replay_or_an_empty_file, the_example_of_the_manual_wins);
    suite_add_loop(suite, a_bad_line_gets_an_error_and_changes_nothing, COUNT_OF(games));
    suite_add_loop(suite, is_refused, COUNT_OF(refusals));
    return suite;
}
