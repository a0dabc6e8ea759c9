/* However the process ends, `meiro resume` shows the same game. */
#include "support/mazes.h"
#include "support/player.h"
#include "support/suite.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { KILLS = 200, MOST_KEYS = 8, LINE_SIZE = 96 };

#define PLAY "play", "--size", "12x12x3", "--seed", "7"

static meiro_maze *played_maze(void)
{
    return mazes_generate((meiro_point){12, 12, 3}, 7);
}

/* Keys, and the status before the first and after each. No two statuses are the same. */
typedef struct plan {
    int count;
    char keys[MOST_KEYS];
    char lines[MOST_KEYS + 1][LINE_SIZE];
} plan;

/* A step to any open side but the goal's, which leaves the player upright. */
static char take_step(const meiro_maze *maze, player_status *now, meiro_random *random)
{
    static const char keys[MEIRO_DIRS] = {
        [MEIRO_FRONT] = 'w', [MEIRO_RIGHT] = 'D', [MEIRO_BACK] = 's',
        [MEIRO_LEFT] = 'A',  [MEIRO_ABOVE] = '<', [MEIRO_BELOW] = '>'};
    const meiro_cell cell = meiro_maze_cell(maze, now->at);
    for (;;) {
        const meiro_dir dir = (meiro_dir)meiro_random_below(random, MEIRO_DIRS);
        if (meiro_maze_is_open(maze, cell, dir) &&
            meiro_maze_mark(maze, meiro_maze_step(maze, cell, dir)) != MEIRO_GOAL) {
            now->at = meiro_point_step(now->at, dir);
            now->steps++;
            return keys[meiro_orientation_side(now->orientation, dir)];
        }
    }
}

static plan make_plan(const meiro_maze *maze, player_status now, meiro_random *random)
{
    plan moves = {.count = 1 + (int)meiro_random_below(random, MOST_KEYS)};
    for (int i = 0;; i++) {
        snprintf(moves.lines[i], LINE_SIZE, "X:%d Y:%d Z:%d  Facing:%s  Top:up  Steps:%u ",
                 now.at.x, now.at.y, now.at.z, meiro_dir_name(now.orientation.facing), now.steps);
        if (i == moves.count)
            return moves;
        if (i % 3 == 1) {
            moves.keys[i] = 'a';
            now.orientation = meiro_orientation_rotate(now.orientation, MEIRO_TURN_LEFT);
        } else {
            moves.keys[i] = take_step(maze, &now, random);
        }
    }
}

/* How many of the keys the screen shows the effect of, or -1. */
static int keys_shown(pty *t, const plan *moves)
{
    int count = moves->count;
    while (count >= 0 && !pty_shows(t, moves->lines[count]))
        count--;
    return count;
}

/* In the midst of a move, the instant that one shows, or on the way out. */
static void type_and_kill(pty *t, const plan *moves, meiro_random *random)
{
    for (int i = 0; i < moves->count; i++) {
        usleep(meiro_random_below(random, 800));
        pty_write(t, &moves->keys[i], 1);
    }
    const uint32_t moment = meiro_random_below(random, 3);
    if (moment > 0)
        pty_expect(t, moves->lines[moves->count]);
    if (moment == 2)
        pty_send(t, "q");
    if (moment != 1)
        usleep(meiro_random_below(random, 800));
    pty_signal(t, SIGKILL);
    pty_wait(t);
}

static void kill_while_starting(const pty *first, meiro_random *random)
{
    pty *t = pty_start((pty_options){.args = PTY_LIST("resume"), .home = pty_home(first)});
    usleep(meiro_random_below(random, 8000));
    pty_close(t);
}

START_TEST(kills_at_random_moments_lose_no_shown_move)
{
    meiro_random random = {1};
    meiro_maze *maze = played_maze();
    pty *first = PTY_MEIRO(PLAY), *t = first;
    for (int round = 0; round < KILLS; round++) {
        const plan moves = make_plan(maze, player_read(t), &random);
        type_and_kill(t, &moves, &random);
        const int shown = keys_shown(t, &moves);
        if (t != first)
            pty_close(t);
        if (round % 4 == 0)
            kill_while_starting(first, &random);
        t = PTY_AGAIN(first, "resume");
        const int kept = keys_shown(t, &moves);
        ck_assert_msg(kept >= 0 && kept >= shown, "kill %d: %d keys shown, %d kept on\n%s", round,
                      shown, kept, pty_screen(t));
    }
    ck_assert_uint_gt(player_read(t).steps, KILLS);
    pty_close(t);
    pty_close(first);
    meiro_maze_free(maze);
}
END_TEST

enum { BY_KEY, BY_CTRL_C, BY_SIGTERM, BY_HANG_UP, BY_SIGKILL, ENDINGS };

START_TEST(the_whole_screen_comes_back)
{
    meiro_maze *maze = played_maze();
    pty *first = PTY_MEIRO(PLAY, "--animation", "off");
    player_walk(first, maze, MEIRO_NO_CELL, 30);
    pty_keys(first, "c]]");
    char *before = strdup(pty_screen(first));
    if (_i == BY_HANG_UP)
        pty_hang_up(first);
    else if (_i == BY_SIGTERM || _i == BY_SIGKILL)
        pty_signal(first, _i == BY_SIGTERM ? SIGTERM : SIGKILL);
    else
        pty_send(first, _i == BY_KEY ? "q" : "\003");
    ck_assert_int_eq(pty_wait(first), _i == BY_SIGKILL ? 128 + SIGKILL : 0);
    ck_assert(_i >= BY_HANG_UP || pty_restored(first));
    pty *t = PTY_AGAIN(first, "resume", "--animation", "off");
    ck_assert_str_eq(pty_screen(t), before);
    pty_keys(t, "u");
    ASSERT_SHOWS(t, "You take back a step");
    free(before);
    pty_close(t);
    pty_close(first);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_save_outlives_its_maze_file)
{
    pty *first = PTY_MEIRO("--version");
    const char *path =
        player_write(pty_home(first), "hall.maze", "+--+--+--+\n|S     G |\n+--+--+--+\n");
    pty *t = PTY_AGAIN(first, "play", path);
    pty_keys(t, "w");
    pty_close(t);
    ck_assert_int_eq(unlink(path), 0);
    t = PTY_AGAIN(first, "resume");
    ASSERT_SHOWS(t, "hall.maze");
    pty_keys(t, "w");
    ASSERT_SHOWS(t, "You reached the goal");
    ASSERT_SHOWS(t, "2 steps");
    pty_close(t);
    pty_close(first);
}
END_TEST

enum { HOLDER_LIVE, HOLDER_SUSPENDED, HOLDER_STOPPED, HOLDERS };

START_TEST(a_second_copy_is_told_and_may_take_over)
{
    pty *first = PTY_MEIRO(PLAY);
    pty *t = PTY_AGAIN(first, "resume");
    ASSERT_SHOWS(t, "This game is in use");
    pty_keys(t, PTY_DOWN "\r");
    ASSERT_SHOWS(t, "12x12x3 seed 7");
    ASSERT_SHOWS(t, "in use");

    pty_keys(first, "<a");
    char *before = strdup(player_line(first));
    if (_i == HOLDER_SUSPENDED)
        pty_send(first, "\032");
    if (_i == HOLDER_STOPPED)
        pty_signal(first, SIGSTOP);
    ck_assert(pty_status(pty_idle(first)).stopped == (_i != HOLDER_LIVE));
    pty_keys(t, "\r\r");
    ck_assert_str_eq(player_line(t), before);
    ASSERT_SHOWS(t, "Steps:1 ");
    ASSERT_HIDES(t, "not saving");
    pty_wait(first);
    free(before);
    pty_close(t);
    pty_close(first);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("endings", kills_at_random_moments_lose_no_shown_move,
                            a_save_outlives_its_maze_file);
    suite_add_loop(suite, the_whole_screen_comes_back, ENDINGS);
    suite_add_loop(suite, a_second_copy_is_told_and_may_take_over, HOLDERS);
    return suite;
}
