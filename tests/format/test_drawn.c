/* The drawn form: what each symbol means, and that writing then reading changes nothing. */
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static const char two_levels[] = "meiro 1\n"
                                 "title Two floors\n"
                                 "\nlevel 0\n"
                                 "+===+---+---+\n"
                                 "[ S     {^ 2|\n"
                                 "+---+~~~+   +\n"
                                 "|###| K4    |\n"
                                 "+---+---+---+\n"
                                 "\nlevel 1\n"
                                 "+---+---+---+\n"
                                 "| G      v  |\n"
                                 "+   +---+---+\n"
                                 "|      2   7|\n"
                                 "+---+---+---+\n";

static void assert_written(const meiro_maze *maze, const meiro_route *route, const char *expected)
{
    meiro_notice notice;
    char *text = maze_to_text(maze, MEIRO_DRAWN, route, &notice);
    ck_assert_str_eq(text, expected);
    ck_assert_str_eq(notice.text, "");
    free(text);
}

START_TEST(each_symbol_has_its_meaning)
{
    static const struct {
        meiro_point at;
        char walls[MEIRO_DIRS + 1]; /* north, east, south, west, up, down */
        char mark;
    } cells[] = {
        {{0, 0, 0}, "201211", 'S'}, {{1, 0, 0}, "133011", 0},   {{2, 0, 0}, "110302", 0},
        {{0, 1, 0}, "111111", 0},   {{1, 1, 0}, "301121", 'K'}, {{0, 0, 1}, "100111", 'G'},
        {{2, 0, 1}, "111010", 0},   {{1, 1, 1}, "101012", 0},   {{2, 1, 1}, "111031", 0},
    };
    meiro_maze *maze = maze_from_text(two_levels);
    ck_assert_str_eq(maze->title, "Two floors");
    for (int i = 0; i < COUNT_OF(cells); i++) {
        const meiro_cell cell = meiro_maze_cell(maze, cells[i].at);
        ck_assert_int_eq(meiro_maze_mark(maze, cell), cells[i].mark);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            ck_assert_int_eq(meiro_maze_wall(maze, cell, dir), cells[i].walls[dir] - '0');
    }
    assert_written(maze, NULL, two_levels);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_route_is_drawn_through_cells_and_openings)
{
    meiro_maze *maze = maze_from_text("+-+-+-+\n|S    |\n+-+ +-+\n|G    |\n+-+-+-+\n");
    meiro_route route;
    meiro_error error;
    ck_assert(meiro_solve(maze, 0, MEIRO_NO_CELL, &route, NULL, &error));
    assert_written(maze, &route,
                   "meiro 1\n\nlevel 0\n"
                   "+---+---+---+\n"
                   "| S * *     |\n"
                   "+---+ * +---+\n"
                   "| G * *     |\n"
                   "+---+---+---+\n");
    meiro_route_free(&route);
    meiro_maze_free(maze);
}
END_TEST

static void decorate(meiro_maze *maze, meiro_random *random)
{
    static const char marks[] = "ABCDFGHIJKLMNPQRTUWYZ";
    meiro_error error;
    for (uint32_t n = meiro_random_below(random, 2 * maze->cells); n > 0; n--) {
        const meiro_cell cell = meiro_random_below(random, maze->cells);
        if (n % 4 == 0)
            mazes_mark(maze, cell, marks[meiro_random_below(random, sizeof marks - 1)]);
        else
            ck_assert(meiro_maze_set_wall(maze, cell, meiro_random_below(random, MEIRO_DIRS),
                                          MEIRO_WALL_2 + n % 2, &error));
    }
    /* Any bytes, but mostly those that mean something in a title line. */
    static const char awkward[] = " \\x41\n\r\t|+-\xc2\xa0\x9b";
    for (uint32_t n = meiro_random_below(random, MEIRO_TITLE_SIZE); n > 0; n--)
        maze->title[n - 1] = (char)(n % 5 ? awkward[meiro_random_below(random, sizeof awkward - 1)]
                                          : 1 + (int)meiro_random_below(random, UINT8_MAX));
}

START_TEST(writing_then_reading_is_the_identity)
{
    meiro_random random = {1};
    for (int i = 0; i < 300; i++) {
        const meiro_point size = mazes_random_size(i % 30 ? 5 : 24, &random);
        meiro_maze *maze = mazes_scatter(size, meiro_random_below(&random, 101), &random);
        if (i % 3)
            decorate(maze, &random);
        const meiro_cell start = meiro_random_below(&random, maze->cells);
        mazes_mark(maze, start, MEIRO_START);
        meiro_route route;
        meiro_error error;
        ck_assert(meiro_solve(maze, start, maze->cells - 1, &route, NULL, &error));
        meiro_notice notice;
        char *text = maze_to_text(maze, MEIRO_DRAWN, i % 2 ? &route : NULL, NULL);
        meiro_maze *again = maze_from_bytes(text, strlen(text), &notice, &error);
        ck_assert_msg(again && mazes_equal(maze, again), "%.1500s", text);
        ck_assert_str_eq(again->title, maze->title);
        ck_assert_str_eq(notice.text, "");
        meiro_maze_free(again);
        free(text);
        meiro_route_free(&route);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(the_widest_tallest_and_deepest_mazes_survive)
{
    const int32_t most = MEIRO_MAX_SIDE;
    const meiro_point sizes[] = {{most, 5, 1}, {2, most, 1}, {1, 2, most}};
    meiro_maze *maze = mazes_generate(sizes[_i], 7);
    char *text = maze_to_text(maze, MEIRO_DRAWN, NULL, NULL);
    meiro_maze *again = maze_from_text(text);
    ck_assert(mazes_equal(maze, again));
    meiro_maze_free(again);
    free(text);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_title_never_reaches_the_file_as_control_codes)
{
    meiro_maze *maze = mazes_rock((meiro_point){2, 1, 1});
    snprintf(maze->title, sizeof maze->title, " \x1b[2J\xc2\x9b \xe8\xbf\xb7 a\\b \\x41");
    assert_written(maze, NULL,
                   "meiro 1\ntitle \\x20\\x1b[2J\\xc2\\x9b \xe8\xbf\xb7 a\\b \\x5cx41\n"
                   "\nlevel 0\n+---+---+\n|###|###|\n+---+---+\n");
    meiro_maze_free(maze);
}
END_TEST

/* In Windows-1252, then reordering, overlong, a surrogate, past U+10FFFF and cut short. */
#define ESCAPED                                                                                    \
    "Ch\\xe2teau\\x9b \\xe2\\x80\\xae \\xe0\\x82\\x9b \\xed\\xa0\\x80 \\xf4\\x90\\x80\\x80 \\xc3"
#define TITLED(title) "meiro 1\ntitle " title "\n\nlevel 0\n+---+---+\n|       |\n+---+---+\n"

START_TEST(a_title_is_written_as_utf8_whatever_it_holds)
{
    static const char *const cases[][3] = {
        {TITLED("Ch\xe2teau\x9b"), TITLED("Ch\\xe2teau\\x9b"),
         "the title is not in UTF-8, so some of it cannot be shown"},
        {TITLED(ESCAPED), TITLED(ESCAPED), ""},
        {TITLED("¡Château… 🏰"), TITLED("¡Château… 🏰"), ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        meiro_notice notice;
        meiro_error error;
        meiro_maze *maze = maze_from_bytes(cases[i][0], strlen(cases[i][0]), &notice, &error);
        assert_written(maze, NULL, cases[i][1]);
        ck_assert_str_eq(notice.text, cases[i][2]);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(a_long_title_is_cut_between_characters)
{
    char text[256];
    snprintf(text, sizeof text, "meiro 1\ntitle %0126d\xc3\xa9\n+-+-+\n|   |\n+-+-+\n", 0);
    meiro_notice notice;
    meiro_error error;
    meiro_maze *maze = maze_from_bytes(text, strlen(text), &notice, &error);
    ck_assert_uint_eq(strlen(maze->title), 126);
    ck_assert_str_eq(notice.text, "cut the title to 126 bytes");
    meiro_maze_free(maze);
}
END_TEST

/* A file that has lost its end is refused, unless all it lost is the last newline. */
START_TEST(no_truncation_passes)
{
    for (size_t length = 0; length < strlen(two_levels) - 1; length++) {
        meiro_error error;
        ck_assert_msg(!maze_from_bytes(two_levels, length, NULL, &error), "read %zu bytes", length);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "drawn", each_symbol_has_its_meaning, a_route_is_drawn_through_cells_and_openings,
        writing_then_reading_is_the_identity, a_title_never_reaches_the_file_as_control_codes,
        a_title_is_written_as_utf8_whatever_it_holds, a_long_title_is_cut_between_characters,
        no_truncation_passes);
    suite_add_loop(suite, the_widest_tallest_and_deepest_mazes_survive, 3);
    return suite;
}
