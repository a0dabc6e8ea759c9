/* What stands beside the view, on the real program at many sizes. */
#include "core/generate.h"
#include "quest/played.h"
#include "support/tables.h"
#include "ui/grounds.h"

#include <stdio.h>

static const int sizes[][2] = {{40, 12},  {41, 14},  {60, 17},  {80, 24}, {100, 30}, {120, 30},
                               {132, 43}, {160, 48}, {200, 60}, {50, 60}, {250, 20}};

#define PLAY_SIZED(drawing, across, down, ...)                                                     \
    player_start(drawing, (pty_options){.args = PTY_LIST("--animation", "off", __VA_ARGS__),       \
                                        .cols = (across),                                          \
                                        .rows = (down)})

static pty *play_seed(const char *size, int cols, int rows, const char *map)
{
    return pty_idle(pty_start((pty_options){
        .args = PTY_LIST("play", "--size", size, "--seed", "3", "--animation", "off", "--map", map),
        .cols = cols,
        .rows = rows}));
}

static void assert_all_parts(pty *t)
{
    for (const char *const *part = PTY_LIST("(3 levels)", "Messages", "Map in 3D"); *part; part++)
        ASSERT_SHOWS(t, *part);
    /* A level's heading is underlined, unlike the status line and the labels of the 3D map. */
    unsigned levels = 0;
    for (int y = 0; y < 48; y++)
        for (int x = 0; x < 157; x++)
            if (pty_cell_at(t, x, y).glyph == 'Z' && pty_cell_at(t, x, y).underline)
                levels |= 1U << (pty_cell_at(t, x + 2, y).glyph - '0');
    ck_assert_msg(levels == 7, "not all levels are on\n%.3500s", pty_screen(t));
}

/* The first such glyph at or after a place, in reading order, that is no farther left. */
static meiro_point find_from(pty *t, meiro_point from, uint32_t glyph, int cols, int rows)
{
    for (int y = from.y; y < rows; y++)
        for (int x = from.x; x < cols; x++)
            if (pty_cell_at(t, x, y).glyph == glyph)
                return (meiro_point){x, y, 0};
    ck_abort_msg("no '%c' on\n%.3500s", (char)glyph, pty_screen(t));
    return from;
}

START_TEST(three_levels_show_at_160x48_from_each_of_them_and_in_the_replay)
{
    pty *t = PLAY_SIZED(crossing, 160, 48, NULL);
    for (const char *const *keys = PTY_LIST("<", ">", ">"); *keys; keys++) {
        pty_keys(t, *keys);
        assert_all_parts(t);
    }
    pty_keys(t, "cdwRGg" PTY_RIGHT PTY_RIGHT PTY_RIGHT PTY_RIGHT PTY_RIGHT);
    assert_all_parts(t);
    ASSERT_SHOWS(t, "- You chalk");
    pty_keys(t, "g");
    ASSERT_HIDES(t, "You chalk");
    pty_close(t);
}
END_TEST

START_TEST(racers_and_spectators_have_every_part)
{
    pty *t[3];
    tables_enter();
    tables_begin(t, 2, PTY_LIST("host", "race", "--size", "5x5x3", "--open"), "Steps:0");
    t[2] = tables_start(2, PTY_LIST("watch", "ann"));
    pty_expect(t[2], "Watching");
    for (int i = 1; i < 3; i++) {
        pty_resize(t[i], 160, 48);
        pty_expect(t[i], "Map in 3D");
        pty_caught_up(t[i]);
        assert_all_parts(t[i]);
    }
    tables_leave(t, 3);
}
END_TEST

START_TEST(the_lesson_and_the_play_test_have_every_part)
{
    pty *t = pty_idle(pty_start((pty_options){
        .args = _i ? PTY_LIST("edit") : (const char *const[]){NULL}, .cols = 160, .rows = 48}));
    pty_keys(t, _i ? "p" : "\r");
    ASSERT_SHOWS(t, _i ? "Play-test" : "skip the lesson");
    for (const char *const *part = PTY_LIST("Z:1 ", "above", "Messages", "Map in 3D"); *part;
         part++)
        ASSERT_SHOWS(t, *part);
    pty_close(t);
}
END_TEST

START_TEST(no_part_shows_what_has_not_been_seen)
{
    /* It differs from `winding` only round the second bend and on the level above. */
    static const char twin[] = "meiro 1\n"
                               "level 0\n"
                               "+---+---+---+---+\n"
                               "| S             |\n"
                               "+---+---+---+   +\n"
                               "|^              |\n"
                               "+---+---+---+---+\n"
                               "level 1\n"
                               "+---+---+---+---+\n"
                               "|             G |\n"
                               "+   +---+---+---+\n"
                               "|v  |###|###|###|\n"
                               "+---+---+---+---+\n";
    const int cols = sizes[_i][0], rows = sizes[_i][1];
    pty *one = PLAY_SIZED(winding, cols, rows, "--bearing", "off");
    pty *other = PLAY_SIZED(twin, cols, rows, "--bearing", "off");
    ck_assert_uint_eq(pty_digest(one, cols, rows), pty_digest(other, cols, rows));
    pty_close(one);
    pty_close(other);
}
END_TEST

START_TEST(a_click_on_another_level_walks_there)
{
    const int cols = _i ? 100 : 160, rows = _i ? 30 : 48;
    pty *t = play_seed("7x7x3", cols, rows, "seen");
    pty_keys(t, "o");
    ck_assert_int_eq(player_read(t).at.z, 2);
    const meiro_point start = find_from(t, player_find(t, "Z:0"), 'S', cols, rows);
    pty_click(t, start.x, start.y);
    ASSERT_SHOWS(t, "X:0 Y:0 Z:0");
    pty_close(t);
}
END_TEST

START_TEST(a_click_opens_the_log_and_either_map)
{
    static const char *const parts[][2] = {
        {"Messages", "newest first"}, {"Map in 3D", "rotate"}, {"(3 levels)", "You are here."}};
    pty *t = PLAY_SIZED(crossing, 160, 48, NULL);
    player_click(t, parts[_i][0]);
    ASSERT_SHOWS(t, parts[_i][1]);
    pty_close(t);
}
END_TEST

START_TEST(the_log_keeps_the_latest_messages_in_their_order)
{
    pty *t = PLAY_SIZED(winding, 160, 48, NULL);
    for (int i = 0; i < 60; i++)
        pty_keys(t, "c");
    pty_keys(t, "ssscw");
    ASSERT_SHOWS(t, "(x3)");
    const int y = player_find(t, "(x3)").y, x = player_find(t, "Messages").x;
    ck_assert_ptr_nonnull(strstr(pty_row(t, y + 1), "- You chalk"));
    ck_assert_uint_eq(pty_cell_at(t, x, y - 1).glyph, '-');
    ck_assert_uint_eq(pty_cell_at(t, x, y + 2).glyph, ' ');
    pty_close(t);
}
END_TEST

START_TEST(the_3d_map_has_ahead_at_its_top_and_right_at_its_right)
{
    static const char hall[] = "meiro 1\nlevel 0\n" ROW_OF_5("| S               G |");
    /* Where the goal lies from the player after each right turn, and which way north is. */
    static const struct {
        int across, down;
        const char *north;
    } turns[] = {{0, -1, "N<"}, {-1, 0, "Nv"}, {0, 1, "N>"}, {1, 0, "N^"}};
    pty *t = PLAY_SIZED(hall, 160, 48, NULL);
    for (int i = 0; i < COUNT_OF(turns); i++, pty_keys(t, "d")) {
        const meiro_point corner = player_find(t, "Map in 3D");
        const meiro_point you = find_from(t, corner, '@', 160, 48);
        const meiro_point goal = find_from(t, corner, 'G', 160, 48);
        ck_assert_ptr_nonnull(strstr(pty_row(t, corner.y) + corner.x, turns[i].north));
        ck_assert_int_eq((goal.y > you.y) - (goal.y < you.y), turns[i].down);
        ck_assert(turns[i].across == 0 || (goal.x - you.x) * turns[i].across > 0);
    }
    pty_close(t);
}
END_TEST

START_TEST(a_large_maze_keeps_the_player_on_both_maps)
{
    pty *t = play_seed("40x40x4", 160, 48, "all");
    meiro_recipe recipe = meiro_recipe_default(3);
    recipe.size = (meiro_point){40, 40, 4};
    meiro_maze *maze = meiro_generate(&recipe, NULL, &(meiro_error){0});
    for (int step = 0; step < 150; step++) {
        player_walk(t, maze, MEIRO_NO_CELL, 1);
        int count = 0;
        for (const char *at = pty_screen(t); *at; at++)
            count += *at == '@';
        ck_assert_msg(count == 2, "after %d steps:\n%.3500s", step, pty_screen(t));
    }
    meiro_maze_free(maze);
    pty_close(t);
}
END_TEST

START_TEST(without_the_map_only_the_log_is_added_and_a_screen_reader_gets_neither)
{
    pty *off = PLAY_SIZED(crossing, 200, 60, "--map", "off");
    pty *reader = PLAY_SIZED(crossing, 200, 60, "--describe", "on");
    ASSERT_SHOWS(off, "Messages");
    ASSERT_HIDES(off, "@");
    ASSERT_SHOWS(reader, "@^");
    ASSERT_HIDES(reader, "Messages");
    pty_close(off);
    pty_close(reader);
}
END_TEST

START_TEST(the_map_shows_a_foe_straight_above_and_one_straight_below)
{
    static const char world[] = "meiro 1\n"
                                "level 0\n+---+---+\n|^N   G |\n+---+---+\n"
                                "level 1\n+---+---+\n|xS     |\n+---+---+\n"
                                "level 2\n+---+---+\n|vB     |\n+---+---+\n";
    const int cols = sizes[_i][0], rows = sizes[_i][1];
    pty *t = start_sized("warrior", world, cols, rows);
    /* Each key brings a message of another length, and a long one grows over the panel. */
    for (const char *const *keys = PTY_LIST("", "o", "d"); *keys; keys++) {
        pty_keys(t, *keys);
        const meiro_point you =
            player_find(t, player_read(t).orientation.facing == MEIRO_EAST ? "@>" : "@v");
        ck_assert_msg(pty_cell_at(t, you.x - 2, you.y - 1).glyph == 'O' &&
                          pty_cell_at(t, you.x - 2, you.y + 1).glyph == 'g',
                      "no foes on\n%.3500s", pty_screen(t));
    }
    if (cols == 160) {
        assert_all_parts(t);
        const meiro_point corner = player_find(t, "Map in 3D");
        const meiro_point you = find_from(t, corner, '@', cols, rows);
        const meiro_point ogre = find_from(t, corner, 'O', cols, rows);
        ck_assert(ogre.x == you.x && ogre.y < you.y);
    }
    pty_close(t);
}
END_TEST

START_TEST(no_dialog_covers_the_status_line)
{
    const int cols = sizes[_i][0], rows = sizes[_i][1];
    pty *t = PLAY_SIZED(crossing, cols, rows, NULL);
    pty_keys(t, ">dw");
    ASSERT_SHOWS(t, "R watch the replay");
    ASSERT_STATUS(t, "X:2 Y:1 Z:0  Facing:east  Top:up  Steps:2");
    player_click(t, "q quit");
    ck_assert_int_eq(pty_wait(t), 0);
    pty_close(t);

    t = start_sized("warrior", "meiro 1\nlevel 0\n" ROW_OF_5("| S   G           F |"), cols, rows);
    pty_keys(t, "w");
    ASSERT_SHOWS(t, "Esc cancel");
    ASSERT_STATUS(t, "X:0 Y:0 Z:0  Facing:east  Top:up  Steps:0");
    pty_close(t);
}
END_TEST

static int count_on_screen(pty *t, const char *text)
{
    int count = 0;
    for (const char *at = strstr(pty_screen(t), text); at; at = strstr(at + 1, text))
        count++;
    return count;
}

START_TEST(the_map_and_bearing_settings_show_at_once_and_give_nothing_away)
{
    pty *t = PLAY_SIZED(winding, sizes[_i][0], sizes[_i][1], NULL);
    pty_keys(t, ",");
    while (!pty_shows(t, "what the map shows"))
        pty_keys(t, PTY_DOWN);
    ASSERT_SHOWS(t, "@");
    const int goals = count_on_screen(t, "G");
    pty_keys(t, PTY_RIGHT);
    ck_assert_int_eq(count_on_screen(t, "G"), goals + 1);
    pty_keys(t, PTY_RIGHT PTY_DOWN);
    ASSERT_HIDES(t, "@");
    ASSERT_SHOWS(t, "Goal: to");
    pty_keys(t, PTY_RIGHT);
    ASSERT_HIDES(t, "Goal:");
    pty_keys(t, PTY_ESCAPE);
    pty_keys(t, "wwwdwdw<wdwaw");
    ASSERT_SHOWS(t, "You reached the goal");
    pty *scores = PLAYER_AGAIN(t, "scores");
    ASSERT_SHOWS(scores, "maze");
    ASSERT_HIDES(scores, "assisted");
    pty_close(scores);
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "panels", three_levels_show_at_160x48_from_each_of_them_and_in_the_replay,
        racers_and_spectators_have_every_part, the_log_keeps_the_latest_messages_in_their_order,
        the_3d_map_has_ahead_at_its_top_and_right_at_its_right,
        a_large_maze_keeps_the_player_on_both_maps,
        without_the_map_only_the_log_is_added_and_a_screen_reader_gets_neither);
    suite_add_loop(suite, the_lesson_and_the_play_test_have_every_part, 2);
    suite_add_loop(suite, a_click_on_another_level_walks_there, 2);
    suite_add_loop(suite, a_click_opens_the_log_and_either_map, 3);
    suite_add_loop(suite, no_part_shows_what_has_not_been_seen, COUNT_OF(sizes));
    suite_add_loop(suite, the_map_shows_a_foe_straight_above_and_one_straight_below,
                   COUNT_OF(sizes));
    suite_add_loop(suite, no_dialog_covers_the_status_line, COUNT_OF(sizes));
    suite_add_loop(suite, the_map_and_bearing_settings_show_at_once_and_give_nothing_away,
                   COUNT_OF(sizes));
    return suite;
}
