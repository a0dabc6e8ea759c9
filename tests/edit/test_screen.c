#include "format/format.h"
#include "support/player.h"
#include "support/saves.h"
#include "support/suite.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define DRAWING                                                                                    \
    "level 0\n+---+---+---+\n| S       G |\n+---+---+   +\n|           |\n+---+---+---+\n"
#define DRAWN "meiro 1\n\n" DRAWING
#define RELAID "a.txt: writing would give it"
#define CLEAR "\025"

static const char *home;

/* Good until the next call. */
static const char *at_home(const char *name)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", home, name);
    return path;
}

/* Runs a line of sh, with meiro for $0, in a new home or in that of `earlier`. */
static pty *shell(const pty *earlier, const char *line)
{
    char script[1024];
    snprintf(script, sizeof script, "cd; %s", line);
    pty *t = pty_start((pty_options){.argv = PTY_LIST("/bin/sh", "-c", script, getenv("MEIRO")),
                                     .home = earlier ? pty_home(earlier) : NULL});
    home = pty_home(t);
    pty_expect(t, "X:");
    return pty_idle(t);
}

/* Edits a file by its relative name. */
static pty *edit_file(const char *name, const char *text)
{
    char line[512];
    snprintf(line, sizeof line, "printf %%s '%s' >%s; exec \"$0\" edit %s", text, name, name);
    return shell(NULL, line);
}

static void assert_holds(const char *name, const char *text)
{
    const file_image file = saves_read(at_home(name));
    ck_assert_msg(file.data && file.size == strlen(text) && !memcmp(file.data, text, file.size),
                  "%s holds\n%.*s", name, (int)file.size, (const char *)file.data);
    free(file.data);
}

static void assert_no_save(pty *t)
{
    pty *again = PLAYER_AGAIN(t, "resume");
    ck_assert_int_eq(pty_wait(again), 2);
    ASSERT_SHOWS(again, "there is no unfinished game");
    pty_close(again);
}

START_TEST(draw_two_levels_and_play_them)
{
    pty *t = PTY_MEIRO("edit");
    home = pty_home(t);
    ASSERT_SHOWS(t, "Goal in 3 steps");
    pty_keys(t, "cssdd<ddsgc");
    ASSERT_SHOWS(t, "Goal in 8 steps");
    pty_keys(t, "W");
    ASSERT_SHOWS(t, "No route");
    pty_keys(t, "utTwo floors\rp");
    ASSERT_SHOWS(t, "Play-test");
    pty_keys(t, PTY_ESCAPE);
    pty_keys(t, "o~/two.maze\r");
    ASSERT_SHOWS(t, "Wrote two.maze.");
    pty_keys(t, "q");
    ck_assert_int_eq(pty_wait(t), 0);
    assert_no_save(t);

    meiro_maze *maze = meiro_load(at_home("two.maze"), NULL, NULL, &(meiro_error){0});
    ck_assert_str_eq(maze->title, "Two floors");
    ck_assert_int_eq(meiro_maze_point(maze, meiro_maze_find(maze, MEIRO_GOAL)).z, 1);
    pty *game = PLAYER_AGAIN(t, "play", at_home("two.maze"));
    ck_assert_uint_eq(player_win(game, maze), 8);
    meiro_maze_free(maze);
    pty_close(game);
    pty_close(t);
}
END_TEST

START_TEST(the_mouse_toggles_carves_and_picks_tools)
{
    pty *t = PTY_MEIRO("edit");
    const meiro_point start = player_find(t, "S>");
    pty_click(t, start.x + 6, start.y);
    ASSERT_SHOWS(t, "Goal in 1 step");
    pty_click(t, start.x + 6, start.y);
    ASSERT_SHOWS(t, "Goal in 3 steps");
    pty_mouse(t, PTY_PRESS, start.x + 6, start.y);
    pty_mouse(t, PTY_RELEASE, 0, 0);
    ASSERT_SHOWS(pty_idle(t), "Goal in 3 steps");
    pty_mouse(t, PTY_PRESS, start.x + 12, start.y);
    pty_mouse(t, PTY_DRAG, start.x + 12, start.y + 6);
    pty_mouse(t, PTY_DRAG, start.x + 20, start.y + 6);
    pty_mouse(t, PTY_RELEASE, start.x + 20, start.y + 6);
    ASSERT_SHOWS(pty_idle(t), "X:5 Y:3 Z:0  Facing:east");
    ASSERT_SHOWS(t, "Goal in 8 steps");
    player_click(t, "undo");
    ASSERT_SHOWS(t, "Goal in 3 steps");
    pty_mouse(t, PTY_WHEEL_UP, start.x, start.y);
    ASSERT_SHOWS(pty_idle(t), "Z:1");
    pty_close(t);
}
END_TEST

START_TEST(reshaping_and_marks_on_a_small_screen)
{
    pty *t = pty_idle(pty_start((pty_options){.args = PTY_LIST("edit"), .cols = 40, .rows = 12}));
    pty_keys(t, "z30s20\r+");
    ASSERT_SHOWS(t, "30x20x3");
    pty_keys(t, "G5\rdm\r");
    ASSERT_SHOWS(t, "Here: ogre.");
    ASSERT_HIDES(t, "Goal in 3 steps");
    pty_keys(t, "uuuu");
    ASSERT_SHOWS(t, "9x7x2");
    ASSERT_SHOWS(t, "Goal in 3 steps");
    pty_signal(t, SIGKILL);
    pty_wait(t);
    assert_no_save(t);
    pty_close(t);
}
END_TEST

START_TEST(quest_marks_stand_in_the_view)
{
    const char *const eyes = "(@ @)";
    pty *t = PTY_MEIRO("edit");
    pty_keys(t, "ddm\ra]]");
    ASSERT_SHOWS(t, eyes);
    pty_keys(t, " ");
    ASSERT_HIDES(t, eyes);
    pty_close(t);
}
END_TEST

START_TEST(the_map_follows_the_cursor)
{
    pty *t = pty_idle(pty_start((pty_options){
        .args = PTY_LIST("edit", "--size", "30x30"), .cols = 40 + 9 * _i, .rows = 12 + _i}));
    for (int i = 0; i < 29; i++) {
        pty_keys(t, "sd@");
        ASSERT_SHOWS(t, "S>");
    }
    pty_close(t);
}
END_TEST

START_TEST(quitting_asks)
{
    pty *t = edit_file("a.maze", DRAWN);
    pty_keys(t, "Dq");
    ASSERT_SHOWS(t, "The edits are not written");
    pty_keys(t, PTY_ESCAPE);
    ASSERT_SHOWS(t, "a.maze *");
    pty_keys(t, "qq");
    ck_assert_int_eq(pty_wait(t), 0);
    pty *again = PLAYER_AGAIN(t, "resume");
    ASSERT_SHOWS(again, "No route");
    pty_keys(again, "qs\r");
    ck_assert_int_eq(pty_wait(again), 0);
    assert_holds("a.maze", DRAWN);
    assert_no_save(t);
    pty_close(again);
    pty_close(t);
}
END_TEST

START_TEST(edits_outlast_the_process)
{
    pty *t = edit_file("a.maze", DRAWN);
    pty_keys(t, "SD");
    if (_i == 0)
        pty_hang_up(t);
    else if (_i == 1)
        pty_signal(t, SIGKILL);
    if (_i < 2)
        pty_wait(t);
    /* From another folder. */
    pty *again = PLAYER_AGAIN(t, "edit", at_home("a.maze"));
    ASSERT_SHOWS(again, _i < 2 ? "never written" : "Another meiro is editing");
    pty_keys(again, _i < 2 ? "\r" : "\r\r");
    pty_expect(again, "Goal in 4 steps");
    pty_keys(again, "uq\r");
    ck_assert_int_eq(pty_wait(again), 0);
    assert_holds("a.maze", "meiro 1\n\nlevel 0\n+---+---+---+\n| S       G |\n+   +---+   +\n"
                           "|           |\n+---+---+---+\n");
    assert_no_save(t);
    pty_close(again);
    pty_close(t);
}
END_TEST

/* Each edits `first`, runs a line of sh, and then opens `second`, which may be the same file. */
static const struct {
    const char *setup, *first, *between, *second;
    bool same;
} names[] = {
    {"cp a 迷路.maze; cp a 地図.maze", "迷路.maze", ":", "地図.maze", false},
    {"mkdir b c; cp -p a b/m; cp -p a c/m", "b/m", ":", "c/m", false},
    {":", "new-1", ":", "new_1", false},
    {"cp a b; ln -s a link", "link", "ln -sf b link", "link", false},
    {"mkdir b", "a", "cd b", "../b/../a", true},
    {"ln -s a link", "a", ":", "link", true},
    {"ln a link", "a", "touch -d 2001-01-01 a", "link", true},
    {":", "a", "mv a moved", "moved", true},
    {":", "a", "cp a b; mv b a", "a", true},
    {"ln -s . here", "new", ":", "here/new", true},
    {"ln -s new link", "link", ":", "new", true},
};

START_TEST(edits_are_offered_for_the_same_file_by_any_name)
{
    const int row = _i / 2;
    const bool in_use = _i % 2;
    char line[512];
    snprintf(line, sizeof line, "printf %%s '%s' >a; %s; exec \"$0\" edit %s", DRAWN,
             names[row].setup, names[row].first);
    pty *t = shell(NULL, line);
    pty_keys(t, in_use ? "tMine\r" : "tMine\rqq");
    if (!in_use)
        ck_assert_int_eq(pty_wait(t), 0);
    snprintf(line, sizeof line, "cd; %s; exec \"$0\" edit %s", names[row].between,
             names[row].second);
    pty *other = pty_start(
        (pty_options){.argv = PTY_LIST("/bin/sh", "-c", line, getenv("MEIRO")), .home = home});
    pty_expect(other, !names[row].same ? "X:"
                      : in_use         ? "Another meiro is editing"
                                       : "never written");
    if (names[row].same) {
        pty_keys(other, in_use ? "\r\r" : "\r");
        pty_expect(other, "* Mine");
    }
    pty_close(other);
    pty_close(t);
}
END_TEST

START_TEST(edits_follow_a_file_that_was_moved)
{
    pty *t = edit_file("a.maze", DRAWN);
    ck_assert_int_eq(pty_leave(t, "tMine\rqq"), 0);
    char moved[PATH_MAX];
    snprintf(moved, sizeof moved, "%s", at_home("b.maze"));
    ck_assert_int_eq(rename(at_home("a.maze"), moved), 0);
    pty *again = PLAYER_AGAIN(t, "edit", moved);
    pty_keys(again, "\ro");
    assert_holds("b.maze", "meiro 1\ntitle Mine\n\n" DRAWING);
    ck_assert_int_ne(access(at_home("a.maze"), F_OK), 0);
    pty_close(again);
    pty_close(t);
}
END_TEST

START_TEST(notes_outlast_a_crash_and_the_loss_of_their_level)
{
    pty *t = edit_file("a.maze", "meiro 1\n# by me\n\n" DRAWING
                                 "\nUpstairs\nlevel 1\n+---+---+---+\n|           "
                                 "|\n+---+---+---+\n|           |\n+---+---+---+\n");
    pty_keys(t, "zss1\r");
    pty_signal(t, SIGKILL);
    pty_wait(t);
    pty *again = PLAYER_AGAIN(t, "resume");
    pty_keys(again, "o");
    ASSERT_SHOWS(again, "Wrote a.maze.");
    assert_holds("a.maze", "meiro 1\n# by me\n\n" DRAWING "\nUpstairs\n");
    pty_close(again);
    pty_close(t);
}
END_TEST

START_TEST(quest_marks_have_the_letters_of_the_quests_map)
{
    pty *t = edit_file(
        "a.maze",
        "meiro 1\nlevel 0\n+---+---+---+---+---+\n| S   K   D   N     |\n+---+---+---+---+---+\n");
    ASSERT_SHOWS(t, "S>  k   L   g   ?");
    pty_close(t);
}
END_TEST

START_TEST(a_new_mark_is_placed_and_makes_the_file_version_2)
{
    pty *t = edit_file("a.maze", DRAWN);
    pty_keys(t, "dm" PTY_UP "\r");
    ASSERT_SHOWS(t, "Here: water on a crack.");
    pty_keys(t, "\023");
    assert_holds("a.maze", "meiro 2\n\nlevel 0\n+---+---+---+\n| S   $   G |\n+---+---+   +\n"
                           "|           |\n+---+---+---+\n");
    pty_keys(t, "x\023");
    assert_holds("a.maze", DRAWN);
    pty_close(t);
}
END_TEST

START_TEST(edits_that_are_stored_nowhere_are_status_2)
{
    pty *t = shell(NULL, "touch .local; mkdir gone; exec \"$0\" edit gone/a.maze");
    pty_keys(t, "S");
    ck_assert_int_eq(rmdir(at_home("gone")), 0);
    pty_signal(t, SIGTERM);
    ck_assert_int_eq(pty_wait(t), 2);
    ASSERT_SHOWS(t, "the edits are lost");
    pty_close(t);
}
END_TEST

static const struct {
    const char *name, *text, *keys, *warning;
} losses[] = {
    {"a.csv", "1011,1100,\n1011,0110,\n", "g", "as csv, it would have dropped"},
    {"a.csv", "1011,1100,\n1011,0110,\n", "+", "The form cannot hold this"},
    {"a.txt", "#####\n#S G#\n#####\n", "D", "expanded thin"},
    {"a.txt", "1 1 3\nS.E\n\n1 1 3\nS#E\n\n0 0 0\n", "", "another begins"},
    {"a.txt", "type octile\nheight 2\nwidth 2\nmap\n..\n.@\n", "", RELAID},
    {"a.txt", "+--+--+\n|S   G|\n+--+--+\n", "", RELAID},
    {"a.csv", "by me\n1011,1100,\n1011,0110,\n", "", "dropped the notes"},
    {"a.txt", "meiro 1\n# by me\n+---+---+\n| S   G |\n+---+---+\n", "", RELAID},
    {"a.txt", "meiro 1\rby me\rlevel 0\r+---+---+\r| S   G |\r+---+---+\r", "",
     "passed over line 2"},
    {"a.txt", "meiro 1\nlevel 0\n+---+---+\n| S * G |\n+---+---+\n", "", RELAID},
    {"a.txt", "#####\nS   E\n#####\n", "", RELAID},
};

START_TEST(what_would_be_lost_goes_under_another_name)
{
    pty *t = edit_file(losses[_i].name, losses[_i].text);
    pty_keys(t, losses[_i].keys);
    pty_keys(t, "o");
    ASSERT_SHOWS(t, losses[_i].warning);
    pty_keys(t, "\r\r");
    ASSERT_SHOWS(t, "Wrote a.maze.");
    assert_holds(losses[_i].name, losses[_i].text);
    pty_close(t);
}
END_TEST

START_TEST(edits_never_go_into_a_picture)
{
    pty *t = shell(NULL, _i ? "exec \"$0\" edit a.jpg" : "exec \"$0\" edit a.svg");
    pty_keys(t, "So");
    ASSERT_SHOWS(t, "The editor writes no pictures");
    pty_keys(t, "\r\r");
    ASSERT_SHOWS(t, "Wrote a.maze.");
    pty_close(t);
}
END_TEST

START_TEST(a_file_keeps_its_form)
{
    pty *t = _i ? edit_file("a.txt", "\xef\xbb\xbf"
                                     "1011,1100, \n\n1011,0110,")
                : edit_file("a.txt", "#####\r\n#s.e#\r\n#...#\r\n#####\r\n");
    pty_keys(t, _i ? "So" : "d#o");
    ASSERT_SHOWS(t, "Wrote a.txt.");
    assert_holds("a.txt", _i ? "1001,1100,\r\n0011,0110,\r\n" : "#####\n#S#E#\n#...#\n#####\n");
    pty_close(t);
}
END_TEST

START_TEST(overwriting_asks)
{
    pty *t = edit_file("a.maze", DRAWN);
    player_write(home, "a.maze", "theirs");
    player_write(home, "b.maze", "other");
    pty_keys(t, "o");
    ASSERT_SHOWS(t, "has changed on disk");
    player_click(t, "cancel");
    pty_keys(t, "Onowhere/b.maze\r");
    ASSERT_SHOWS(t, "The file was not written");
    pty_keys(t, "\r" CLEAR "b.maze\r");
    ASSERT_SHOWS(t, "That file exists");
    assert_holds("b.maze", "other");
    pty_keys(t, "s\ro");
    ASSERT_SHOWS(t, "Wrote b.maze.");
    assert_holds("a.maze", "theirs");
    assert_holds("b.maze", DRAWN);
    pty_close(t);
}
END_TEST

START_TEST(a_link_that_leads_nowhere_is_written_twice)
{
    pty *t = shell(NULL, "ln -s real.maze link.maze; exec \"$0\" edit link.maze");
    ASSERT_SHOWS(t, "This is a new file.");
    pty_keys(t, "SoSo");
    ASSERT_SHOWS(t, "Wrote real.maze.");
    pty_close(t);
}
END_TEST

START_TEST(only_an_ordinary_file_counts_as_written)
{
    pty *t = shell(NULL, "mkfifo pipe; exec \"$0\" edit");
    pty_keys(t, "Sopipe\r");
    ASSERT_SHOWS(t, "not an ordinary file");
    ASSERT_HIDES(t, "Overwrite");
    pty_close(t);
}
END_TEST

START_TEST(undo_past_a_write_outlasts_a_crash)
{
    pty *t = edit_file("a.maze", DRAWN);
    pty_keys(t, "SDou");
    pty_signal(t, SIGKILL);
    pty_wait(t);
    pty *again = PLAYER_AGAIN(t, "resume");
    ASSERT_SHOWS(again, "writes these edits to /");
    pty_keys(again, "uo");
    assert_holds("a.maze", DRAWN);
    pty_close(again);
    pty_close(t);
}
END_TEST

START_TEST(what_reading_left_out_is_told_at_once)
{
    pty *t = edit_file("a.txt", "1 1 3\nS.E\n\n1 1 3\nS#E\n\n0 0 0\n");
    ASSERT_SHOWS(t, "read the first maze only");
    pty_close(t);
}
END_TEST

START_TEST(shrinking_tells_of_marks_cut_off)
{
    pty *t = edit_file("a.maze", DRAWN);
    pty_keys(t, "z2\r");
    ASSERT_SHOWS(t, "That cut off 1 mark.");
    pty_close(t);
}
END_TEST

START_TEST(rock_has_no_walls_but_designed_ones)
{
    pty *t = PTY_MEIRO("edit");
    ASSERT_SHOWS(t, "#   #   #   #   #   #   #   #   #");
    ASSERT_HIDES(t, "#|#");
    pty_keys(t, "ssdess");
    ASSERT_SHOWS(t, "#   # : #");
    pty_close(t);
}
END_TEST

START_TEST(a_world_is_tested_as_a_quest)
{
    pty *t = edit_file("a.maze", "meiro 1\nlevel 0\n+---+---+---+---+---+\n"
                                 "| S   K   D   F   G |\n+---+---+---+---+---+\n");
    pty_keys(t, "tKeep\rp\r");
    ASSERT_SHOWS(t, "Play-test: Esc goes back");
    pty_keys(t, "q");
    ASSERT_SHOWS(t, "a.maze *");
    pty_keys(t, "p\r");
    for (int step = 0; step < 9 && !pty_shows(t, "You reached the goal"); step++)
        pty_keys(t, "w");
    ASSERT_SHOWS(t, "Friends rescued: 3 of 3");
    pty_keys(t, "\rp\r");
    pty_hang_up(t);
    pty_wait(t);
    pty *again = PLAYER_AGAIN(t, "resume");
    ASSERT_SHOWS(again, "a.maze * Keep");
    pty_close(again);
    pty_close(t);
}
END_TEST

START_TEST(other_ways_to_begin)
{
    pty *t = shell(NULL, "exec \"$0\" edit --size 4x3x2 new.maze");
    ASSERT_SHOWS(t, "4x3x2");
    ck_assert_int_ne(access(at_home("new.maze"), F_OK), 0);
    ASSERT_SHOWS(t, "new.maze *");
    pty_keys(t, "q\r");
    ck_assert_int_eq(pty_wait(t), 0);
    pty *piped = shell(t, "exec \"$0\" edit - <new.maze");
    ASSERT_SHOWS(piped, "4x3x2");
    pty *menu =
        pty_idle(pty_start((pty_options){.args = (const char *const[]){NULL}, .home = home}));
    player_click(menu, "Editor...");
    pty_keys(menu, "ss\r~/new.maze\r");
    ASSERT_SHOWS(menu, "4x3x2");
    pty_keys(menu, "#Mss\r");
    ASSERT_SHOWS(menu, "Editing new.maze");
    pty_close(menu);
    pty_close(piped);
    pty_close(t);
}
END_TEST

START_TEST(without_saves_nothing_is_lost)
{
    pty *t = shell(NULL, "touch .local; exec \"$0\" edit a.maze");
    pty_keys(t, "Sq");
    ASSERT_SHOWS(t, "cannot be kept");
    pty_keys(t, "q");
    ck_assert(!pty_status(t).ended);
    pty_signal(t, SIGTERM);
    ck_assert_int_eq(pty_wait(t), 2);
    meiro_maze *maze = meiro_load(at_home("a-rescued.maze"), NULL, NULL, &(meiro_error){0});
    ck_assert(maze && meiro_maze_is_open(maze, 0, MEIRO_SOUTH));
    meiro_maze_free(maze);
    pty_close(t);
}
END_TEST

START_TEST(a_description_starts_at_a_steady_cursor)
{
    pty *t = shell(NULL, "exec \"$0\" edit --describe on");
    pty_resize(t, 40, 12);
    const int row = pty_status(pty_idle(t)).cursor_y;
    for (const char *key = "ddsa"; *key; key++) {
        pty_keys(t, (const char[]){*key, '\0'});
        ck_assert_int_eq(pty_status(t).cursor_y, row);
        ck_assert_msg(strncmp(pty_row(t, row), "Facing ", 7) == 0, "%s", pty_screen(t));
    }
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "editor", draw_two_levels_and_play_them, the_mouse_toggles_carves_and_picks_tools,
        reshaping_and_marks_on_a_small_screen, quest_marks_stand_in_the_view, quitting_asks,
        edits_follow_a_file_that_was_moved, notes_outlast_a_crash_and_the_loss_of_their_level,
        quest_marks_have_the_letters_of_the_quests_map,
        a_new_mark_is_placed_and_makes_the_file_version_2,
        edits_that_are_stored_nowhere_are_status_2, overwriting_asks,
        a_link_that_leads_nowhere_is_written_twice, only_an_ordinary_file_counts_as_written,
        undo_past_a_write_outlasts_a_crash, what_reading_left_out_is_told_at_once,
        shrinking_tells_of_marks_cut_off, rock_has_no_walls_but_designed_ones,
        a_world_is_tested_as_a_quest, other_ways_to_begin, a_description_starts_at_a_steady_cursor,
        without_saves_nothing_is_lost);
    suite_add_loop(suite, edits_are_offered_for_the_same_file_by_any_name, 2 * COUNT_OF(names));
    suite_add_loop(suite, the_map_follows_the_cursor, 3);
    suite_add_loop(suite, edits_outlast_the_process, 3);
    suite_add_loop(suite, what_would_be_lost_goes_under_another_name, COUNT_OF(losses));
    suite_add_loop(suite, a_file_keeps_its_form, 2);
    suite_add_loop(suite, edits_never_go_into_a_picture, 2);
    return suite;
}
