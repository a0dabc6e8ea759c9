#include "support/mazes.h"
#include "support/suite.h"
#include "view/words.h"

#include <string.h>

#define ASSERT_SAYS(words, part)                                                                   \
    do {                                                                                           \
        const phrase said = words;                                                                 \
        ck_assert_msg(strstr(said.text, part), "no \"%s\" in \"%s\"", part, said.text);            \
    } while (0)

static void assert_is(phrase words, const char *text)
{
    ck_assert_str_eq(words.text, text);
}

START_TEST(counts_times_and_sizes_read_naturally)
{
    assert_is(words_count(1, "step"), "1 step");
    assert_is(words_count(0, "step"), "0 steps");
    assert_is(words_duration(245999), "4:05");
    assert_is(words_duration(3845000), "1:04:05");
    assert_is(words_size((meiro_point){7, 8, 3}), "7x8x3");
}
END_TEST

START_TEST(a_phrase_that_overflows_is_cut)
{
    phrase words = {""};
    for (int i = 0; i < 100; i++)
        phrase_add(&words, "%s", "seven..");
    ck_assert_uint_eq(strlen(words.text), sizeof words.text - 1);
}
END_TEST

START_TEST(an_opening_is_named_by_its_side_of_the_view)
{
    static const char *const names[MEIRO_DIRS] = {"ahead", "right", "behind",
                                                  "left",  "above", "below"};
    const pose player = {13, meiro_orientation_at(_i)};
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        meiro_maze *maze = mazes_rock((meiro_point){3, 3, 3});
        const meiro_dir dir = meiro_orientation_dir(player.orientation, side);
        const meiro_cell next = meiro_maze_step(maze, player.cell, dir);
        meiro_maze_carve(maze, player.cell, dir);
        mazes_mark(maze, next, MEIRO_GOAL);
        assert_is(words_open(maze, player), names[side]);
        ASSERT_SAYS(words_place(maze, player, next), names[side]);
        ASSERT_SAYS(words_notable(maze, NULL, player), names[side]);
        ASSERT_SAYS(words_describe(maze, NULL, player), names[side]);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(the_bearing_is_that_of_the_nearest_goal)
{
    meiro_maze *maze = mazes_rock((meiro_point){9, 9, 3});
    const meiro_cell centre = meiro_maze_cell(maze, (meiro_point){4, 4, 0});
    mazes_mark(maze, meiro_maze_cell(maze, (meiro_point){0, 0, 2}), MEIRO_GOAL);
    ASSERT_SAYS(words_bearing(maze, centre), "2 levels up");
    ASSERT_SAYS(words_bearing(maze, centre), "north-west");
    mazes_mark(maze, meiro_maze_cell(maze, (meiro_point){8, 5, 0}), MEIRO_GOAL);
    assert_is(words_bearing(maze, centre), "to the east");
    assert_is(words_bearing(maze, meiro_maze_cell(maze, (meiro_point){8, 5, 1})), "1 level down");
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_goal_is_told_of_down_any_straight_line_but_not_through_a_wall)
{
    meiro_maze *maze = mazes_scatter((meiro_point){500, 1, 1}, 100, &(meiro_random){0});
    const pose player = {0, {MEIRO_EAST, MEIRO_UP}};
    mazes_mark(maze, 499, MEIRO_GOAL);
    ASSERT_SAYS(words_notable(maze, NULL, player), "499 cells ahead");
    ASSERT_SAYS(words_describe(maze, NULL, player), "goal");
    ck_assert(meiro_maze_set_wall(maze, 300, MEIRO_EAST, MEIRO_WALL, &(meiro_error){0}));
    assert_is(words_notable(maze, NULL, player), "");
    const phrase described = words_describe(maze, NULL, player);
    ck_assert_ptr_null(strstr(described.text, "goal"));
    ASSERT_SAYS(described, "300 cells");
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_shaft_ahead_is_told_of)
{
    meiro_maze *maze = mazes_rock((meiro_point){2, 1, 2});
    const pose player = {0, {MEIRO_EAST, MEIRO_UP}};
    meiro_maze_carve(maze, 1, MEIRO_UP);
    assert_is(words_notable(maze, NULL, player), "");
    meiro_maze_carve(maze, 0, MEIRO_EAST);
    ASSERT_SAYS(words_notable(maze, NULL, player), "shaft leads up");
    ASSERT_SAYS(words_notable(maze, NULL, player), "cell ahead");
    meiro_maze_free(maze);
}
END_TEST

/* A quest's smoke can hide cells that are in a straight line. */
START_TEST(what_has_not_been_seen_is_not_told_of)
{
    meiro_maze *maze = mazes_rock((meiro_point){3, 1, 2});
    const pose player = {0, {MEIRO_EAST, MEIRO_UP}};
    known_map known;
    meiro_maze_carve(maze, 0, MEIRO_EAST);
    meiro_maze_carve(maze, 1, MEIRO_EAST);
    meiro_maze_carve(maze, 1, MEIRO_UP);
    mazes_mark(maze, 2, MEIRO_GOAL);
    ck_assert(known_map_init(&known, maze, &(meiro_error){0}));
    known_map_set(&known, 0, KNOWN_SEEN, true);
    assert_is(words_notable(maze, &known, player), "");
    assert_is(words_describe(maze, &known, player), "Facing east, open ahead.");
    known_map_visit(&known, 0);
    ASSERT_SAYS(words_notable(maze, &known, player), "goal is 2 cells ahead");
    ASSERT_SAYS(words_describe(maze, &known, player), "2 cells to the wall; the goal");
    known_map_free(&known);
    meiro_maze_free(maze);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("words", counts_times_and_sizes_read_naturally,
                            a_phrase_that_overflows_is_cut, the_bearing_is_that_of_the_nearest_goal,
                            a_goal_is_told_of_down_any_straight_line_but_not_through_a_wall,
                            what_has_not_been_seen_is_not_told_of, a_shaft_ahead_is_told_of);
    suite_add_loop(suite, an_opening_is_named_by_its_side_of_the_view, MEIRO_ORIENTATIONS);
    return suite;
}
