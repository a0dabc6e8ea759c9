/* The board of today's games, in the folder ~/board of the first home. */
#include "engine/quest_type.h"
#include "store/leaderboard_read.h"
#include "support/player.h"
#include "support/quest_bot.h"
#include "support/run.h"
#include "support/suite.h"
#include "ui/session.h"
#include "ui/today.h"
#include "ui/widget/maze_options.h"

#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534, NAMELESS = 54321, LAST_MINUTES = 3 * 60, DAY_SECONDS = 24 * 60 * 60 };

static pty *owner;
static char folder[PATH_MAX], variable[PATH_MAX + 16], seed[16], me[64];
static uint32_t day;

static const char *shell(const char *line)
{
    return run_output(run_shell("cd '%s' && export HOME=$PWD && %s", pty_home(owner), line));
}

static void begin(void)
{
    /* No test may run across midnight. */
    while (time(NULL) % DAY_SECONDS > DAY_SECONDS - LAST_MINUTES)
        sleep(1);
    day = (uint32_t)seed_of_today();
    snprintf(seed, sizeof seed, "%u", day);
    snprintf(me, sizeof me, "%s", getpwuid(geteuid())->pw_name);
    owner = PTY_MEIRO("--version");
    snprintf(folder, sizeof folder, "%s/board", pty_home(owner));
    snprintf(variable, sizeof variable, "MEIRO_BOARD=%s", folder);
    setenv("MEIRO_BOARD", folder, true);
    shell("eval \"$(sed -n 's|^\\(install .*\\) /.*|\\1 board|p' \"$TOP/man/meiro-board.6\")\"");
}

static pty *start(const char *const *args)
{
    return pty_idle(
        pty_start((pty_options){.args = args, .env = PTY_LIST(variable), .home = pty_home(owner)}));
}

/* Returns the steps. */
static uint32_t win_todays_maze(pty *t)
{
    const meiro_recipe recipe = today_maze();
    meiro_maze *maze = meiro_generate(&recipe, NULL, &(meiro_error){0});
    const uint32_t steps = player_win(t, maze);
    meiro_maze_free(maze);
    return steps;
}

#define TODAYS_MAZE(...)                                                                           \
    start(PTY_LIST("play", "--size", "9x9x4", "--seed", seed, "--animation", "off", __VA_ARGS__))

/* The rows of results, without their times, with single spaces, and with ME for the user's name. */
static const char *rows(void)
{
    return run_output(
        run_shell("HOME='%s' meiro board | grep '^ *[-0-9]' | sed 's/[0-9:]*:[0-9]*//; "
                  "s/  %s\\b/ ME/; s/  */ /g; s/^ //'",
                  pty_home(owner), me));
}

static void assert_rows(const char *format, uint32_t steps)
{
    char wanted[256];
    snprintf(wanted, sizeof wanted, format, steps, steps);
    ck_assert_str_eq(rows(), wanted);
}

/* Returns the path, which is good until the next call. */
static const char *put(const char *file, uint32_t when, daily_game game, daily_result result)
{
    static char path[2 * PATH_MAX];
    daily_record record = {.day = when};
    snprintf(record.file, sizeof record.file, "%s", file);
    daily_add(&record.games[game], result);
    snprintf(path, sizeof path, "%s/%s", folder, file);
    const int out = open(path, O_WRONLY | O_CREAT, 0644);
    ck_assert(daily_write(out, &record) && close(out) == 0);
    return path;
}

START_TEST(a_first_try_is_ranked_and_later_ones_are_marked)
{
    begin();
    pty *t = start(PTY_LIST("--animation", "off"));
    player_click(t, "Today's maze");
    const uint32_t steps = win_todays_maze(t);
    pty_close(t);
    assert_rows("1 %u ME\n", steps);

    t = TODAYS_MAZE(NULL);
    pty_keys(t, "i");
    win_todays_maze(t);
    pty_keys(t, "M");
    player_click(t, "Board");
    ASSERT_SHOWS(t, ", assisted, second try");
    pty_close(t);
    assert_rows("1 %u ME\n- %u ME, assisted, second try\n", steps);
    ck_assert_str_eq(shell("ls -l board | grep -c '^-rw-r--r--'"), "1\n");
    pty_close(owner);
}
END_TEST

START_TEST(an_unfinished_game_is_a_try_and_another_maze_is_not)
{
    begin();
    pty_close(TODAYS_MAZE("--loops", "1"));
    pty_close(TODAYS_MAZE(NULL));
    pty_close(start(PTY_LIST("resume")));
    pty *t = TODAYS_MAZE(NULL);
    const uint32_t steps = win_todays_maze(t);
    pty_close(t);
    assert_rows("- %u ME, second try\n", steps);
    pty_close(owner);
}
END_TEST

START_TEST(the_setting_keeps_a_player_off)
{
    begin();
    pty *t = TODAYS_MAZE("--board", "off");
    const uint32_t steps = win_todays_maze(t);
    pty_close(t);
    ck_assert_str_eq(rows(), "");
    ck_assert_str_eq(shell("ls board"), "");

    t = TODAYS_MAZE(NULL);
    win_todays_maze(t);
    assert_rows("- %u ME, second try\n", steps);
    pty_keys(t, "M");
    player_click(t, "Settings");
    player_click(t, "board");
    ck_assert_str_eq(shell("cat .config/meiro/config; ls board"), "board = off\n");
    pty_close(t);
    pty_close(owner);
}
END_TEST

/* The quest differs from day to day, so the bot's result is read from the game's own view. */
START_TEST(todays_quest_is_ranked_by_mazes_and_friends)
{
    begin();
    setenv("HOME", pty_home(owner), true);
    unsetenv("XDG_DATA_HOME");
    static ui app = {.leaving = UI_QUITTING};
    app.config.settings = settings_default();
    meiro_error error;
    engine *game = engine_start(&quest_type, &(game_setup){.seed = day, .hero = quest_hero_at(0)},
                                NULL, &error);
    session open = {.saving = engine_autosave(game), .game = game};
    session_begin(&app, &open);
    quest_bot bot = {.macro = true};
    for (int i = 0; i < QUEST_BOT_PATIENCE && engine_status(game) == GAME_PLAYING; i++) {
        const quest_command order = quest_bot_choose(&bot, &engine_view(game, FIRST_PLAYER)->quest);
        engine_do(game, FIRST_PLAYER, (game_command){.quest = order}, NULL, &error);
    }
    session_close(&app);
    const quest_view *view = &engine_view(game, FIRST_PLAYER)->quest;
    char wanted[64] = "";
    if (view->status != QUEST_PLAYING)
        snprintf(wanted, sizeof wanted, "1 %d %d %d ME\n",
                 view->status == QUEST_WON ? QUEST_MAZES : view->depth, view->world.tally.rescued,
                 view->world.tally.steps);
    ck_assert_str_eq(rows(), wanted);
    engine_free(game);
    pty_close(owner);
}
END_TEST

START_TEST(a_guest_is_ranked_by_name)
{
    begin();
    shell("mkdir g && ln -s ../board g/board");
    char guests[PATH_MAX];
    snprintf(guests, sizeof guests, "%s/g", pty_home(owner));
    pty *t = start(PTY_LIST("guest", guests, "--name", "ann", "--animation", "off"));
    player_click(t, "Today's maze");
    const uint32_t steps = win_todays_maze(t);
    pty_close(t);
    assert_rows("1 %u ann (guest)\n", steps);
    pty_close(owner);
}
END_TEST

START_TEST(results_are_in_order)
{
    begin();
    put("guest.a.000000", day, DAILY_MAZE, (daily_result){.steps = 90, .seconds = 9});
    put("guest.b.000000", day, DAILY_MAZE, (daily_result){.steps = 90, .seconds = 8});
    put("guest.c.000000", day, DAILY_MAZE, (daily_result){.steps = 90, .seconds = 8});
    put("guest.d.000000", day, DAILY_MAZE, (daily_result){.steps = 5, .assisted = true});
    put("guest.e.000000", day, DAILY_MAZE, (daily_result){.steps = 80, .seconds = 99});
    put("guest.f.000000", day, DAILY_QUEST, (daily_result){.steps = 1, .points = 2});
    put("guest.g.000000", day, DAILY_QUEST, (daily_result){.steps = 9, .points = 3});
    put("guest.i.000000", day, DAILY_QUEST, (daily_result){.steps = 500, .cleared = 5});
    put("guest.h.000000", day - 1, DAILY_MAZE, (daily_result){.steps = 1});
    ck_assert_str_eq(rows(), "1 80 e (guest)\n2 90 b (guest)\n2 90 c (guest)\n4 90 a (guest)\n"
                             "- 5 d (guest), assisted\n"
                             "1 5 0 500 i (guest)\n2 0 3 9 g (guest)\n3 0 2 1 f (guest)\n");
    pty_close(owner);
}
END_TEST

START_TEST(a_new_day_starts_afresh)
{
    begin();
    setenv("HOME", pty_home(owner), true);
    unsetenv("XDG_DATA_HOME");
    meiro_error error;
    for (uint32_t when = day - 1; when <= day; when++)
        ck_assert(leaderboard_count_start(when, DAILY_MAZE, &error) &&
                  leaderboard_add(when, DAILY_MAZE, (daily_result){.steps = when}, &error));
    ck_assert_str_eq(shell("ls board | wc -l"), "1\n");
    assert_rows("1 %u ME\n", day);
    pty_close(owner);
}
END_TEST

START_TEST(other_files_are_passed_over)
{
    begin();
    const daily_result good = {.steps = 7};
    static const char *const files[] = {"link", "huge", "open", "cut", "text", "long", "two"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        char file[DAILY_FILE_SIZE];
        snprintf(file, sizeof file, "guest.%s.000000", files[i]);
        put(file, day, DAILY_MAZE, good);
    }
    put("guest.\033[2J.000000", day, DAILY_MAZE, good);
    put("guest.ann.000000", day, DAILY_MAZE, good);
    shell("cd board && mv guest.link.* .. && ln -s ../guest.link.000000 . && "
          "truncate -s 1G guest.huge.* && chmod o+w guest.open.* && truncate -s -1 guest.cut.* && "
          "sed -i 's/^7$/7 bea/' guest.text.* && sed -i 's/^7$/4294967296/' guest.long.* && "
          "sed -i '11s/0/1/' guest.two.* && ln guest.ann.000000 guest.hard.000000 && "
          "mkfifo user.fifo00 && mkdir user.folder && seq -f user.%06g 5000 | xargs touch");
    for (int i = 0; i < 100; i++) {
        char file[DAILY_FILE_SIZE];
        snprintf(file, sizeof file, "user.a%05d", i);
        put(file, day, DAILY_MAZE, (daily_result){.steps = 8});
    }
    ck_assert_str_eq(rows(), "1 7 ann (guest)\n2 8 ME\n");
    pty_close(owner);
}
END_TEST

START_TEST(a_name_is_its_files_owner)
{
    begin();
    const daily_result good = {.steps = 7};
    ck_assert_int_eq(chown(put("user.000000", day, DAILY_MAZE, good), NOBODY, NOBODY), 0);
    ck_assert_int_eq(chown(put("user.000001", day, DAILY_MAZE, good), NAMELESS, NOBODY), 0);
    ck_assert_int_eq(chown(put("guest.ann.000000", day, DAILY_MAZE, good), NOBODY, NOBODY), 0);
    ck_assert_str_eq(rows(), "1 7 nobody\n");
    pty_close(owner);
}
END_TEST

START_TEST(without_the_folder_there_is_no_board)
{
    begin();
    shell("rmdir board");
    run_assert_refused(run_shell("meiro board"), "meiro: there is no board");
    pty *t = start(PTY_LIST(NULL));
    ASSERT_HIDES(t, "Board");
    pty_close(t);
    pty_close(owner);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("board", a_first_try_is_ranked_and_later_ones_are_marked,
                 an_unfinished_game_is_a_try_and_another_maze_is_not,
                 the_setting_keeps_a_player_off, a_guest_is_ranked_by_name, results_are_in_order,
                 todays_quest_is_ranked_by_mazes_and_friends, a_new_day_starts_afresh,
                 other_files_are_passed_over, without_the_folder_there_is_no_board);
    /* Only root can give a file away. */
    if (geteuid() == 0)
        suite_add_loop(suite, a_name_is_its_files_owner, 1);
    return suite;
}
