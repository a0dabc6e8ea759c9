/* Masks and difficulty in play, opening a file from the title menu, and completing its name. */
#include "format/format.h"
#include "support/mazes.h"
#include "support/player.h"
#include "support/suite.h"

#include <limits.h>
#include <stdlib.h>

#define CLEAR "\025"
#define CORRIDOR(marks) "meiro 2\nlevel 0\n+---+---+---+---+\n| " marks " |\n+---+---+---+---+\n"
#define WRITE_HEART "printf ' ** **\\n*******\\n *****\\n  ***\\n   *\\n' >heart; "

/* Runs a line of sh, with meiro for $0, in a new home or in that of `earlier`. */
static pty *shell(const pty *earlier, const char *line, const char *awaited)
{
    char script[1024];
    snprintf(script, sizeof script, "cd; %s", line);
    pty *t = pty_start((pty_options){.argv = PTY_LIST("/bin/sh", "-c", script, getenv("MEIRO")),
                                     .home = earlier ? pty_home(earlier) : NULL});
    pty_expect(t, awaited);
    return pty_idle(t);
}

static meiro_maze *load(const pty *t, const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", pty_home(t), name);
    meiro_error error;
    meiro_maze *maze = meiro_load(path, NULL, NULL, &error);
    ck_assert_msg(maze, "%s: %s", name, error.cause);
    return maze;
}

static uint64_t seed_shown(pty *t)
{
    ASSERT_SHOWS(t, "Seed:");
    return strtoull(strstr(pty_screen(t), "Seed:") + strlen("Seed:"), NULL, 10);
}

/* Wins the game on the screen, which must be the one that gen makes of those options. */
static void win_as_generated(pty *t, const char *options)
{
    char line[256];
    snprintf(line, sizeof line, "\"$0\" gen %s --seed %llu -o same && echo made", options,
             (unsigned long long)seed_shown(t));
    pty *maker = shell(t, line, "made");
    meiro_maze *maze = load(t, "same");
    player_win(t, maze);
    meiro_maze_free(maze);
    pty_close(maker);
}

START_TEST(a_mask_and_a_difficulty_outlast_a_save_and_lead_to_the_next_game)
{
    pty *first =
        shell(NULL, WRITE_HEART "exec \"$0\" play --mask heart --difficulty easy --seed 5", "X:");
    pty_keys(first, "a");
    ck_assert_int_eq(pty_leave(first, "q"), 0);
    pty *t = shell(first, "exec \"$0\" resume", "X:");
    win_as_generated(t, "--mask heart --difficulty easy");
    pty_keys(t, "N");
    win_as_generated(t, "--mask heart --difficulty easy --size 9x7x2");
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    ck_assert_ptr_nonnull(strstr(pty_output(t), "again: meiro play --size 9x7x2 --seed "));
    ck_assert_ptr_nonnull(strstr(pty_output(t), " --difficulty easy --mask heart"));
    pty_close(shell(first, "exec \"$0\" scores", "easy, mask heart"));
    pty_close(t);
    pty_close(first);
}

START_TEST(the_same_game_command_keeps_what_is_wall)
{
    pty *first = shell(
        NULL, "printf '0 0\\n1 1\\n' >grid; exec \"$0\" play --mask grid --wall 1 --seed 5", "X:");
    pty_keys(first, "z");
    ck_assert_int_eq(pty_leave(first, "q"), 0);
    pty *t = shell(first, "exec \"$0\" resume", "X:");
    pty_keys(t, "w");
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    ck_assert_ptr_nonnull(strstr(pty_output(t), "--seed 5 --mask grid --wall 1"));
    pty_close(t);
    pty_close(first);
}

START_TEST(the_title_menu_chooses_a_difficulty)
{
    static const char *const choices[][3] = {
        {"", "< normal >", "--size 5x5x2"},
        {PTY_LEFT, "< easy >", "--size 5x5x2 --difficulty easy"},
        {PTY_RIGHT, "< hard >", "--size 5x5x2 --difficulty hard"}};
    pty *t = pty_idle(pty_start((pty_options){0}));
    player_click(t, "New maze...");
    pty_keys(t, choices[_i][0]);
    ASSERT_SHOWS(t, choices[_i][1]);
    pty_keys(t, "\r");
    win_as_generated(t, choices[_i][2]);
    pty_close(t);
}

static pty *file_prompt(void)
{
    pty *t = shell(NULL, "exec \"$0\"", "Open a file...");
    player_click(t, "Open a file...");
    ASSERT_SHOWS(t, "Tab complete");
    return t;
}

START_TEST(the_title_menu_opens_a_maze)
{
    pty *t = file_prompt();
    player_write(pty_home(t), "mazes/mine.maze", CORRIDOR("S           G"));
    pty_keys(t, "mazes\r");
    ASSERT_SHOWS(t, "not an ordinary file");
    pty_keys(t, "\r/mine\r");
    ASSERT_SHOWS(t, "cannot open");
    pty_keys(t, "\r\t\r");
    pty_keys(t, "www");
    ASSERT_SHOWS(t, "meiro play mazes/mine.maze");
    pty_close(t);
}

START_TEST(the_title_menu_asks_what_is_wall)
{
    pty *t = file_prompt();
    player_write(pty_home(t), "grid", "S 0\n1 G\n");
    pty_keys(t, "grid\r");
    ASSERT_SHOWS(t, "could be the wall");
    pty_keys(t, "1\r");
    pty_keys(t, "wdw");
    ASSERT_SHOWS(t, "meiro play grid --wall 1");
    pty_close(t);
}

START_TEST(the_editor_asks_what_is_wall)
{
    pty *t = shell(NULL, "printf 'S 0\\n1 G\\n' >grid; exec \"$0\"", "Editor...");
    player_click(t, "Editor...");
    pty_keys(t, "ss\rgrid\r");
    ASSERT_SHOWS(t, "could be the wall");
    pty_keys(t, "1\r");
    ASSERT_SHOWS(t, "Goal in 2 steps");
    pty_close(t);
}

START_TEST(the_title_menu_opens_a_world)
{
    pty *t = file_prompt();
    player_write(pty_home(t), "world", CORRIDOR("S   K   D   G"));
    pty_keys(t, "~/w\t\r");
    player_click(t, "Play the quest");
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "Health");
    pty_close(t);
}

START_TEST(tab_completes_lists_and_goes_through_names)
{
    static const char *const names[] = {"tower-a", "tower-b/c",    ".towel", "é1",
                                        "è1",      "x\033[31m\ny", "xy"};
    pty *t = file_prompt();
    for (int i = 0; i < COUNT_OF(names); i++)
        player_write(pty_home(t), names[i], "");
    pty_keys(t, "t\t");
    ASSERT_SHOWS(t, "| tower- ");
    ASSERT_SHOWS(t, "tower-a  tower-b/");
    pty_keys(t, "\t");
    ASSERT_SHOWS(t, "| tower-a  ");
    pty_keys(t, "\t");
    ASSERT_SHOWS(t, "| tower-b/   ");
    pty_keys(t, CLEAR "tower-b\t\t");
    ASSERT_SHOWS(t, "| tower-b/c ");
    pty_keys(t, CLEAR "\t");
    ASSERT_SHOWS(t, "x?[31m?y");
    ASSERT_HIDES(t, ".towel");
    pty_keys(t, CLEAR ".t\t");
    ASSERT_SHOWS(t, "| .towel ");
    pty_keys(t, CLEAR "x\t\t");
    ASSERT_SHOWS(t, "| x?[31m?y   ");
    ck_assert_ptr_null(strstr(pty_output(t), "x\033[31m"));
    pty_keys(t, CLEAR "z\t");
    ASSERT_SHOWS(t, "No file starts like that.");

    /* These two share their first byte, which is no character by itself. */
    player_write(pty_home(t), "d/é", "");
    player_write(pty_home(t), "d/è", "");
    pty_keys(t, CLEAR "d/\t");
    ASSERT_SHOWS(t, "| d/ ");
    pty_close(t);
}

START_TEST(a_guest_can_name_no_file)
{
    pty *t = shell(NULL, "mkdir -m 700 arcade; exec \"$0\" guest arcade --name ann", "Gallery...");
    ASSERT_HIDES(t, "Open a file");
    pty_close(t);
}

static uint32_t rock_in(const pty *t, const char *name)
{
    meiro_maze *maze = load(t, name);
    uint32_t rock = 0;
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        rock += meiro_maze_is_rock(maze, cell);
    meiro_maze_free(maze);
    return rock;
}

START_TEST(the_editor_fills_a_shape_or_its_box)
{
    pty *t = shell(NULL,
                   WRITE_HEART "\"$0\" gen --mask heart --size 14x10 --seed 1 -o a; cp a b;"
                               "exec \"$0\" edit a",
                   "X:");
    pty_keys(t, "G2");
    ASSERT_SHOWS(t, "< keep >");
    pty_keys(t, "\ro");
    meiro_maze *before = load(t, "b"), *after = load(t, "a");
    ck_assert(!mazes_equal(before, after));
    for (meiro_cell cell = 0; cell < before->cells; cell++)
        ck_assert(meiro_maze_is_rock(before, cell) == meiro_maze_is_rock(after, cell) &&
                  meiro_maze_mark(before, cell) == meiro_maze_mark(after, cell));
    pty_keys(t, "Gsssd\ro");
    ck_assert_uint_eq(rock_in(t, "a"), 0);
    meiro_maze_free(before);
    meiro_maze_free(after);
    pty_close(t);
}

START_TEST(the_editor_says_when_a_key_lies_behind_its_door)
{
    pty *t = shell(NULL, "printf '" CORRIDOR("S   D   K   G") "' >a; exec \"$0\" edit a", "X:");
    ASSERT_SHOWS(t, "Key behind its door");
    pty_keys(t, "dd");
    ASSERT_SHOWS(t, "the key at 2,0,0 lies behind");
    pty_keys(t, "x");
    ASSERT_SHOWS(t, "A door has no key");
    pty_keys(t, "ax");
    ASSERT_SHOWS(t, "Goal in 3 steps");
    pty_close(t);
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("making", a_mask_and_a_difficulty_outlast_a_save_and_lead_to_the_next_game,
                 the_same_game_command_keeps_what_is_wall, the_title_menu_opens_a_maze,
                 the_title_menu_asks_what_is_wall, the_editor_asks_what_is_wall,
                 the_title_menu_opens_a_world, tab_completes_lists_and_goes_through_names,
                 a_guest_can_name_no_file, the_editor_fills_a_shape_or_its_box,
                 the_editor_says_when_a_key_lies_behind_its_door);
    suite_add_loop(suite, the_title_menu_chooses_a_difficulty, 3);
    return suite;
}
