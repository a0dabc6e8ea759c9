/* Writing CSV and blocks, what each writer refuses or tells, and progress in both directions. */
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define HOOK "+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+\n"
#define ORNATE "meiro 1\ntitle Ornate\n+===+---+\n|  2    {\n+---+---+\n"

static const struct {
    const char *source;
    meiro_form form;
    const char *text, *notice;
} conversions[] = {
    {HOOK, MEIRO_CSV, "1011,1100,\r\n1011,0110,\r\n", "dropped the marks"},
    {ORNATE, MEIRO_CSV, "2011,1310,\r\n",
     "dropped the title; dropped the floor and ceiling designs"},
    {"2011,1310,1111\n", MEIRO_CSV, "2011,1310,1113,\r\n", ""},
    {HOOK, MEIRO_BLOCKS, "#####\n#S  #\n### #\n#E  #\n#####\n",
     "expanded thin walls into blocks (2n+1), giving 5x5x1"},
    {ORNATE, MEIRO_BLOCKS, "1 1 2\n..\n", "dropped the title; dropped the wall designs"},
    {"#####\n#S G#\n#####\n", MEIRO_BLOCKS, "#####\n#S.E#\n#####\n", ""},
    {"#####\n#SKG#\n#####", MEIRO_BLOCKS, "1 3 5\n#####\n#SKE#\n#####\n", ""},
    {"+-+-+\n|S ^|\n+-+-+\nlevel 1\n+-+-+\n|G  |\n+-+-+\n", MEIRO_BLOCKS,
     "#####\n#S  #\n#####\n\n#####\n### #\n#####\n\n#####\n#E  #\n#####\n",
     "expanded thin walls into blocks (2n+1), giving 5x3x3"},
};

START_TEST(a_conversion_tells_what_it_changed)
{
    meiro_maze *maze = maze_from_text(conversions[_i].source);
    meiro_notice notice;
    char *text = maze_to_text(maze, conversions[_i].form, NULL, &notice);
    ck_assert_str_eq(text, conversions[_i].text);
    ck_assert_str_eq(notice.text, conversions[_i].notice);
    free(text);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(blocks_show_a_route)
{
    meiro_maze *maze = maze_from_text(HOOK);
    meiro_route route;
    meiro_error error;
    ck_assert(meiro_solve(maze, 0, 3, &route, NULL, &error));
    char *text = maze_to_text(maze, MEIRO_BLOCKS, &route, NULL);
    ck_assert_str_eq(text, "#####\n#S**#\n###*#\n#E *#\n#####\n");
    free(text);
    meiro_route_free(&route);
    meiro_maze_free(maze);
}
END_TEST

static meiro_maze *through(const meiro_maze *maze, meiro_form form)
{
    char *text = maze_to_text(maze, form, NULL, NULL);
    meiro_maze *again = maze_from_text(text);
    free(text);
    return again;
}

START_TEST(csv_and_blocks_keep_every_wall)
{
    meiro_random random = {2};
    for (int i = 0; i < 300; i++) {
        const meiro_point size = mazes_random_size(i % 2 ? 3 : 7, &random);
        meiro_maze *maze = mazes_scatter(size, meiro_random_below(&random, 101), &random);
        meiro_maze *csv = size.z == 1 ? through(maze, MEIRO_CSV) : NULL;
        ck_assert(!csv || mazes_equal(csv, maze));
        meiro_maze *blocks = through(maze, MEIRO_BLOCKS);
        for (meiro_cell cell = 0; cell < maze->cells; cell++) {
            meiro_point at = meiro_maze_point(maze, cell);
            if (blocks->cells != maze->cells)
                at = (meiro_point){2 * at.x + 1, 2 * at.y + 1, 2 * at.z};
            ck_assert_int_eq(blocks->open[meiro_maze_cell(blocks, at)], maze->open[cell]);
        }
        meiro_maze *twice = through(blocks, MEIRO_BLOCKS);
        ck_assert(mazes_equal(twice, blocks));
        meiro_maze_free(twice);
        meiro_maze_free(blocks);
        meiro_maze_free(csv);
        meiro_maze_free(maze);
    }
}
END_TEST

static void assert_refused(const meiro_maze *maze, meiro_form form, const char *cause)
{
    FILE *out = tmpfile();
    meiro_error error;
    ck_assert(!meiro_write(out, maze, form, NULL, NULL, NULL, &error));
    ck_assert_str_eq(error.cause, cause);
    ck_assert_int_eq(ftell(out), 0);
    fclose(out);
}

START_TEST(what_a_form_cannot_hold_is_refused_before_writing)
{
    meiro_maze *maze = mazes_generate((meiro_point){MEIRO_MAX_SIDE / 2, 2, 2}, 1);
    assert_refused(maze, MEIRO_CSV, "CSV holds one level, and the maze has 2");
    assert_refused(maze, MEIRO_BLOCKS,
                   "with its thin walls as blocks, the maze is too large: the limit is 16384 cells "
                   "a side");
    assert_refused(maze, MEIRO_MAZ, "that form can only be read");
    mazes_mark(maze, 1, MEIRO_START);
    assert_refused(maze, MEIRO_DRAWN, "the maze has 2 starts, and a file holds one");
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_mark_that_would_be_misread_is_dropped_with_a_notice)
{
    meiro_maze *maze = maze_from_text("1011,1010,1110\n");
    mazes_mark(maze, 0, 'X');
    mazes_mark(maze, 1, 'E');
    mazes_mark(maze, 2, '#');
    meiro_notice notice;
    char *text = maze_to_text(maze, MEIRO_DRAWN, NULL, &notice);
    ck_assert_ptr_nonnull(strstr(text, "|           |"));
    ck_assert_ptr_nonnull(strstr(notice.text, "dropped the marks"));
    free(text);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(forms_are_told_from_names)
{
    meiro_form form;
    ck_assert(meiro_form_parse("blocks", &form) && form == MEIRO_BLOCKS);
    ck_assert(!meiro_form_parse("maz", &form));
    ck_assert_int_eq(meiro_form_of_path("WALLMAP.CSV"), MEIRO_CSV);
    ck_assert_int_eq(meiro_form_of_path("a.csv/b"), MEIRO_DRAWN);
}
END_TEST

/* Lets *context reports pass, and then cancels. */
static bool count_down(void *context, const char *task, uint64_t done, uint64_t total)
{
    int *left = context;
    ck_assert(*task && *left >= 0 && done <= total);
    return (*left)-- > 0;
}

START_TEST(long_work_can_be_cancelled_at_every_report)
{
    meiro_maze *maze = mazes_generate((meiro_point){400, 400, 1}, 1), *again = NULL;
    FILE *file = tmpfile();
    meiro_error error;
    int left = 0, writes = 0, reads = 0;
    const meiro_progress progress = {count_down, &left};
    for (; !meiro_write(file, maze, (meiro_form)_i, NULL, NULL, &progress, &error);
         left = ++writes) {
        ck_assert(error.cancelled);
        rewind(file);
    }
    for (; !again; reads++) {
        rewind(file);
        left = reads;
        again = meiro_read(file, NULL, &progress, &error);
        ck_assert(again || error.cancelled);
    }
    ck_assert(writes > 2 && reads > 2);
    fclose(file);
    meiro_maze_free(again);
    meiro_maze_free(maze);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("write", blocks_show_a_route, csv_and_blocks_keep_every_wall,
                 what_a_form_cannot_hold_is_refused_before_writing,
                 a_mark_that_would_be_misread_is_dropped_with_a_notice, forms_are_told_from_names);
    suite_add_loop(suite, a_conversion_tells_what_it_changed, COUNT_OF(conversions));
    suite_add_loop(suite, long_work_can_be_cancelled_at_every_report, MEIRO_BLOCKS + 1);
    return suite;
}
