/* Replays in the real program: from an ending, from the folder, and from a file. */
#include "support/player.h"
#include "support/run.h"
#include "support/suite.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define ROW(cells) "level 0\n+---+---+---+---+\n" cells "\n+---+---+---+---+\n"
#define CORRIDOR "meiro 1\n" ROW("| S           G |")
#define STILL "--animation", "off"

/* Runs a line of sh in which $0 is the program, in `home` unless that is NULL. */
static pty *start_script(const char *script, const char *home)
{
    return pty_start(
        (pty_options){.argv = PTY_LIST("sh", "-c", script, getenv("MEIRO")), .home = home});
}

/* Opens the last replay, and stops it at its end. */
static pty *watch_last(pty *first)
{
    pty *t = pty_start((pty_options){.args = PTY_LIST("replay", STILL), .home = pty_home(first)});
    pty_expect(t, "Move:");
    pty_keys(t, "G");
    return t;
}

START_TEST(the_ending_plays_it_and_the_keys_steer_it)
{
    pty *t = player_start(CORRIDOR, (pty_options){.args = PTY_LIST(STILL)});
    pty_keys(t, "wadcww");
    ASSERT_SHOWS(t, "R watch the replay");
    pty_keys(t, "R");
    ASSERT_SHOWS(t, "End Move:6/6");
    ASSERT_SHOWS(t, "The end: You reached the goal");
    pty_keys(t, PTY_LEFT PTY_LEFT);
    ASSERT_SHOWS(t, "Paused Move:4/6");
    ASSERT_SHOWS(t, "You chalk the walls here.");
    pty_keys(t, PTY_LEFT PTY_LEFT);
    ASSERT_STATUS(t, "X:1 Y:0 Z:0  Facing:north  Top:up  Steps:1");
    pty_keys(t, "g" PTY_LEFT PTY_RIGHT PTY_UP PTY_UP);
    ASSERT_SHOWS(t, "Paused x4 Move:1/6");
    pty_keys(t, " ");
    ASSERT_SHOWS(t, "End x4 Move:6/6");
    pty_keys(t, PTY_ESCAPE);
    pty_expect(t, "R watch the replay");
    pty_close(t);
}

START_TEST(the_smallest_screen_shows_the_move_and_the_speed)
{
    pty *t = player_start(CORRIDOR, (pty_options){.args = PTY_LIST(STILL), .cols = 40, .rows = 12});
    pty_keys(t, "wwwRG" PTY_LEFT PTY_UP);
    ASSERT_SHOWS(t, "Paused x2 Move:2/3");
    ASSERT_SHOWS(t, "? help");
    pty_close(t);
}

START_TEST(it_has_the_moves_from_before_a_resume)
{
    pty *t = player_start(CORRIDOR, (pty_options){.args = PTY_LIST(STILL)});
    pty_keys(t, "w");
    pty_signal(t, SIGKILL);
    pty_wait(t);
    pty *second = PLAYER_AGAIN(t, "resume", STILL);
    ck_assert_int_eq(pty_leave(second, "cwq"), 0);
    pty *third = PLAYER_AGAIN(t, "resume", STILL);
    pty_keys(third, "w");
    pty_signal(third, SIGKILL);
    pty_wait(third);
    pty *watch = watch_last(t);
    ASSERT_SHOWS(watch, "End Move:4/4");
    pty_keys(watch, "hhh");
    ASSERT_STATUS(watch, "X:1 Y:0 Z:0  Facing:east  Top:up  Steps:1");
    ck_assert_int_eq(pty_leave(watch, "q"), 0);
    ck_assert(strstr(pty_output(watch), "/meiro/replays/maze-"));
    pty_close(watch);
    pty_close(third);
    pty_close(second);
    pty_close(t);
}

START_TEST(a_replay_that_cannot_be_written_is_not_lost)
{
    pty *t = player_start(CORRIDOR, (pty_options){.args = PTY_LIST(STILL)});
    char *obstacle = strdup(player_write(pty_home(t), ".local/share/meiro/replays", ""));
    pty_keys(t, "www");
    ASSERT_SHOWS(t, "This is not in the scores yet");
    pty_keys(t, "R");
    ASSERT_SHOWS(t, "End Move:3/3");
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    ck_assert(strstr(pty_output(t), "'meiro resume' tries again"));
    ck_assert_int_eq(unlink(obstacle), 0);
    pty *again = PLAYER_AGAIN(t, "resume", STILL);
    ASSERT_SHOWS(again, "You reached the goal");
    ASSERT_HIDES(again, "not in the scores");
    pty *watch = watch_last(t);
    ASSERT_SHOWS(watch, "End Move:3/3");
    free(obstacle);
    pty_close(watch);
    pty_close(again);
    pty_close(t);
}

START_TEST(a_quest_is_replayed_across_a_kill)
{
    pty *t = pty_idle(start_script(
        "cd; printf '"
        "meiro 1\n" ROW(
            "| S   H       G |") "' >world;"
                                 "exec \"$0\" quest world --hero warrior --animation off",
        NULL));
    pty_expect(t, "Steps:0");
    pty_keys(t, "w");
    pty_signal(t, SIGKILL);
    pty_wait(t);
    pty *again = PLAYER_AGAIN(t, "resume", STILL);
    pty_keys(again, "ww");
    pty_keys(again, "R");
    ASSERT_SHOWS(again, "End Move:3/3");
    pty_keys(again, "hh");
    ASSERT_SHOWS(again, "You take a potion.");
    ASSERT_SHOWS(again, "24/24");
    pty_close(again);
    pty_close(t);
}

#define RESUME_FROZEN(file)                                                                        \
    "to=~/.local/share/meiro && mkdir -p $to && install -m 600 tests/frozen/1/" file " $to &&"     \
    "exec \"$0\" resume --animation off"

START_TEST(a_maze_begun_under_version_1_has_its_whole_route)
{
    pty *t = start_script(RESUME_FROZEN("walk.save"), NULL);
    pty_expect(t, "Steps:3");
    for (int i = 0; i < 9 && !pty_shows(t, "You reached the goal"); i++)
        pty_keys(t, "o");
    pty *watch = watch_last(t);
    ASSERT_SHOWS(watch, "The end: You reached the goal");
    pty_keys(watch, "g");
    ASSERT_STATUS(watch, "X:0 Y:0 Z:0  Facing:east  Top:up  Steps:0");
    pty_keys(watch, "ll");
    ASSERT_STATUS(watch, "X:2 Y:0 Z:0  Facing:east  Top:up  Steps:2");
    pty_close(watch);
    pty_close(t);
}

START_TEST(a_quest_begun_under_version_1_starts_where_it_was_resumed)
{
    pty *t = start_script(RESUME_FROZEN("quest.save"), NULL);
    pty_expect(t, "Steps:24");
    for (int i = 0; i < 500 && !pty_shows(t, "You died"); i++)
        pty_keys(t, ".");
    pty *watch = watch_last(t);
    ASSERT_SHOWS(watch, "you die!");
    pty_keys(watch, "g");
    ASSERT_STATUS(watch, "X:2 Y:1 Z:0  Facing:west  Top:up  Steps:24");
    ASSERT_SHOWS(watch, "| g>      @<|");
    pty_close(watch);
    pty_close(t);
}

START_TEST(a_bot_records_diamond)
{
    pty *t = start_script("cd; echo choose 1 | \"$0\" bot diamond --seed 1 --record d >/dev/null;"
                          "exec \"$0\" replay - <d",
                          NULL);
    pty_expect(t, "End Move:3/3");
    pty_keys(t, "hh");
    ASSERT_SHOWS(t, "Yellow stepped from row 5 point 9 to row 6 point 9.");
    ASSERT_SHOWS(t, "(Y) (Y) (Y) (Y)  o");
    pty_close(t);
}

START_TEST(the_text_of_a_file_stays_text)
{
    pty *t = start_script("cd; name=$(printf 'a\\033]0;b\\007c'); printf '" CORRIDOR "' >\"$name\";"
                          "\"$0\" bot play \"$name\" --record r </dev/null >/dev/null;"
                          "exec \"$0\" replay r",
                          NULL);
    pty_expect(t, "A replay of a?]0;b?c.");
    ck_assert(!strstr(pty_output(t), "\033]0;b"));
    pty_close(t);
}

/* The files in 1/ are as users have them. They never change, and play under any later rules. */
static const struct {
    const char *file, *keys, *shown[3];
} frozen[] = {
    {"maze", "Gh", {"X:0 Y:0 Z:1  Facing:east  Top:up  Steps:19", "The goal is 1 cell ahead."}},
    {"quest", "G", {"you die!", "Health 0/18", "End Move:"}},
    {"diamond", "G", {"Blue stepped from row 11 point 9 to row 11 point 8.", "Move:3/3"}}};

START_TEST(a_file_of_version_1_plays)
{
    char path[64];
    snprintf(path, sizeof path, "tests/replay/1/%s.replay", frozen[_i].file);
    pty *t = pty_start((pty_options){.args = PTY_LIST("replay", path, STILL)});
    pty_expect(t, "Move:");
    pty_keys(t, frozen[_i].keys);
    for (int i = 0; i < COUNT_OF(frozen[_i].shown) && frozen[_i].shown[i]; i++)
        ASSERT_SHOWS(t, frozen[_i].shown[i]);
    pty_close(t);
}

static const char *const refusals[][2] = {
    {"meiro replay", "meiro: there is no replay yet"},
    {"meiro replay missing", "meiro: missing: cannot open"},
    {"meiro replay .", "meiro: .: cannot read"},
    {"meiro replay /dev/zero", "meiro: /dev/zero: the file is not a replay"},
    {"head -c 60 r >cut; meiro replay cut", "meiro: cut: the replay is cut short"},
    {"cat r r >twice; meiro replay twice", "meiro: twice: the replay is damaged"},
    {"LC_ALL=C sed s/maze/mace/ r >m; meiro replay m", "meiro: m: the replay is damaged"},
    {"LC_ALL=C sed 1s/1/2/ r >new; meiro replay new",
     "meiro: new: the replay was written by a new"},
};

START_TEST(is_refused_by_name)
{
    run_assert_refused(
        run_shell("meiro bot play --seed 1 --record r >/dev/null; %s", refusals[_i][0]),
        refusals[_i][1]);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "the replay screen", the_ending_plays_it_and_the_keys_steer_it,
        the_smallest_screen_shows_the_move_and_the_speed, it_has_the_moves_from_before_a_resume,
        a_replay_that_cannot_be_written_is_not_lost, a_quest_is_replayed_across_a_kill,
        a_maze_begun_under_version_1_has_its_whole_route,
        a_quest_begun_under_version_1_starts_where_it_was_resumed, a_bot_records_diamond,
        the_text_of_a_file_stays_text);
    suite_add_loop(suite, is_refused_by_name, COUNT_OF(refusals));
    suite_add_loop(suite, a_file_of_version_1_plays, COUNT_OF(frozen));
    return suite;
}
