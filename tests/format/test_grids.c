/* Mazes written as grids of symbols, in many dialects, read back as the same blocks. */
#include "support/drawing.h"
#include "support/habits.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

typedef struct symbols {
    const char *wall, *floor, *start, *goal;
} symbols;

/* `head` is a format for the rows and the columns. */
typedef struct layout {
    const char *head, *row_start, *quote, *between, *row_end, *last_row_end;
} layout;

static const symbols alphabets[] = {
    {"#", " ", "S", "E"}, {"#", ".", "A", "B"}, {"#", "-", "S", "G"}, {"%", " ", "P", "."},
    {"%", " ", "S", "G"}, {"*", " ", "S", "E"}, {"*", ".", "S", "F"}, {"X", " ", "S", "E"},
    {"X", "O", "S", "G"}, {"x", "_", "s", "e"}, {"@", " ", "S", "G"}, {"@", ".", "S", "T"},
    {"█", " ", "S", "E"}, {"▓", "░", "S", "G"}, {"⬛", "⬜", "S", "G"}, {"1", "0", "S", "F"},
    {"0", "1", "S", "E"}, {"1", "0", "2", "3"}, {"1", " ", "S", "G"}, {"0", ".", "S", "G"},
    {"W", ".", "S", "E"}, {"w", "c", "S", "E"}, {"+", " ", "S", "E"}, {"O", " ", "S", "E"},
    {"#", " ", "@", "$"}, {"*", "0", "S", "G"}, {"#", "0", "S", "X"}, {"\xdb", " ", "S", "E"},
};

static const layout layouts[] = {
    {"", "", "", "", "\n", "\n"},
    {"%d %d\n", "", "", "", "\n", "\n"},
    {"%d\n%d\n", "", "", "", "\n", "\n"},
    {"%dx%d\n\n", "", "", "", "\n", "\nSolved in 10 steps\n"},
    {"", "", "", " ", "\n", "\n"},
    {"%d %d\n1 1\n", "", "", " ", " \n", "\n"},
    {"", " ", "", "  ", "\n", "\n"},
    {"", "", "", ",", "\n", "\n"},
    {"%d,%d\n", "", "", ", ", ",\n", "\n"},
    {"", "", "\"", ";", "\n", "\n"},
    {"", "", "", "\t", "\n", "\n"},
    {"[", "[", "'", ",", "],", "]]\n"},
    {"maze = [\n", "    [", "'", ", ", "],\n", "],\n]\nstart = (0, 0)\n"},
    {"char maze[%d][%d] = {\n", "{ ", "'", ", ", " }, // a row\n", " }\n};\n"},
    {"", "[", "\"", ", ", "]\n", "]\n"},
    {"maze = []\n", "maze.append([", "\"", ", ", "])\n", "])\nreturn maze\n"},
    {"maze = [\n", "  list(\"", "", "", "\"),\n", "\")\n]\n"},
    {"rows = [\n", "  \"", "", "", "\",\n", "\"]\n"},
};

static const symbols numbers[] = {
    {"1", "0", NULL, NULL},
    {"0", "1", NULL, NULL},
    {"1.0", "0.0", NULL, NULL},
    {"True", "False", NULL, NULL},
    {"-1", "0", NULL, NULL},
    {"0", "255", NULL, NULL},
    {"1.000000000000000000e+00", "0.000000000000000000e+00", NULL, NULL},
};

static const layout number_layouts[] = {
    {"", "", "", " ", "\n", "\n"},
    {"%d %d\n", "", "", " ", "\n", "\n"},
    {"", "", "", ",", "\n", "\n"},
    {"", "", "", ",", "\n\n", "\n"},
    {"[", "[", "", " ", "]\n ", "]]\n"},
    {"array([", "[", "", ", ", "],\n       ", "]], dtype=uint8)\n"},
    {"{\n  \"maze\": [\n", "[\n", "", ",\n", "\n],\n", "\n]\n]\n}\n"},
    {"maze = [", "", "", " ", ";\n        ", "];\n"},
    {"[\n", "", "", ", ", ";\n", ";\n]\n"},
    {"let maze = vec![\n", "    vec![", "", ", ", "],\n", "],\n];\n"},
    {"int[][] maze = new int[][] {", "{", "", ",", "},\n", "}};\n"},
};

static char *write_grid(const meiro_maze *blocks, symbols of, layout how)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    fprintf(out, how.head, blocks->size.y, blocks->size.x);
    for (meiro_cell cell = 0; cell < blocks->cells; cell++) {
        const int32_t x = meiro_maze_point(blocks, cell).x;
        const char mark = meiro_maze_mark(blocks, cell);
        const char *symbol = mark                               ? mark == 'S' ? of.start : of.goal
                             : meiro_maze_is_rock(blocks, cell) ? of.wall
                                                                : of.floor;
        fprintf(out, "%s%s%s%s", x ? how.between : how.row_start, how.quote, symbol, how.quote);
        if (x == blocks->size.x - 1)
            fputs(cell == blocks->cells - 1 ? how.last_row_end : how.row_end, out);
    }
    fclose(out);
    return text;
}

/* Whether a passage runs nearly all round. In 0 and 1, that is just what an outer wall looks like.
 */
static bool has_ring_road(const meiro_maze *maze)
{
    int walls = 0;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const meiro_point at = meiro_maze_point(maze, cell);
        if (at.x + 1 < maze->size.x && (at.y == 0 || at.y + 1 == maze->size.y))
            walls += !meiro_maze_is_open(maze, cell, MEIRO_EAST);
        if (at.y + 1 < maze->size.y && (at.x == 0 || at.x + 1 == maze->size.x))
            walls += !meiro_maze_is_open(maze, cell, MEIRO_SOUTH);
    }
    return walls <= 2 || 4 * walls < maze->size.x + maze->size.y;
}

static meiro_maze *flat_maze(meiro_random *random)
{
    meiro_maze *maze;
    while (has_ring_road(maze = mazes_flat(9, random)))
        meiro_maze_free(maze);
    return maze;
}

/* With a border, and with the start and the goal inside it or in two gaps. */
static meiro_maze *walled_blocks(bool marked, meiro_random *random)
{
    meiro_maze *maze = flat_maze(random), *blocks = mazes_as_blocks(maze, true);
    meiro_cell start = (meiro_cell)blocks->size.x + 1, goal = blocks->cells - 1 - start;
    if (meiro_random_below(random, 2)) {
        const meiro_dir out = meiro_random_below(random, 2) ? MEIRO_NORTH : MEIRO_WEST;
        meiro_maze_carve(blocks, start, out);
        meiro_maze_carve(blocks, goal, MEIRO_SOUTH);
        start = meiro_maze_step(blocks, start, out);
        goal = meiro_maze_step(blocks, goal, MEIRO_SOUTH);
    }
    if (marked) {
        mazes_mark(blocks, start, MEIRO_START);
        mazes_mark(blocks, goal, MEIRO_GOAL);
    }
    meiro_maze_free(maze);
    return blocks;
}

static void assert_reads_back(symbols of, layout how, meiro_random *random)
{
    for (int i = 0; i < 8; i++) {
        meiro_maze *blocks = walled_blocks(of.start && i % 2, random);
        char *text = write_grid(blocks, of, how);
        const int habit = i < 2 ? 0 : (int)meiro_random_below(random, HABITS_THAT_KEEP_CASE);
        habits_assert_read(text, i >= 6 ? of.wall : NULL, habit, blocks);
        free(text);
        meiro_maze_free(blocks);
    }
}

START_TEST(every_alphabet_reads_back_in_every_layout)
{
    meiro_random random = {(uint64_t)_i};
    for (int i = 0; i < COUNT_OF(layouts); i++)
        assert_reads_back(alphabets[_i], layouts[i], &random);
}
END_TEST

START_TEST(numbers_read_back_as_programs_print_them)
{
    meiro_random random = {(uint64_t)_i};
    for (int i = 0; i < COUNT_OF(number_layouts); i++)
        assert_reads_back(numbers[_i], number_layouts[i], &random);
}
END_TEST

START_TEST(a_grid_with_no_border_is_read_rightly_or_refused)
{
    enum { MAZES = 300 };
    meiro_random random = {7};
    const symbols of = _i ? (symbols){"0", "1", "S", "G"} : (symbols){"1", "0", "S", "G"};
    int refused = 0;
    for (int i = 0; i < MAZES; i++) {
        meiro_maze *maze = flat_maze(&random), *blocks = mazes_as_blocks(maze, false);
        if (i % 2) {
            mazes_mark(blocks, 0, MEIRO_START);
            mazes_mark(blocks, blocks->cells - 1, MEIRO_GOAL);
        }
        char *text = write_grid(blocks, of, number_layouts[i % 3]);
        meiro_error error;
        meiro_maze *read = maze_from_bytes(text, strlen(text), NULL, &error);
        ck_assert_msg(read ? mazes_alike(read, blocks) : !!strstr(error.cause, "--wall"), "%s",
                      text);
        refused += !read;
        habits_assert_read(text, of.wall, 0, blocks);
        meiro_maze_free(read);
        free(text);
        meiro_maze_free(blocks);
        meiro_maze_free(maze);
    }
    ck_assert_int_lt(refused, MAZES / 10);
}
END_TEST

/* A file, what --wall says, and the same maze in plain blocks under a header. */
static const char *const samples[][3] = {
    {"1 1 1 1\n1 0 0 1\n1 1 1 1\n", NULL, "1 3 4\n####\n#..#\n####\n"},
    {"0000\n0110\n0000\n", NULL, "1 3 4\n####\n#..#\n####\n"},
    {"1111\n1001\n1111\n", NULL, "1 3 4\n####\n#..#\n####\n"},
    {"%%%%%\n%S G%\n%%%%%\n", NULL, "1 3 5\n#####\n#S.G#\n#####\n"},
    {"*****\nS   E\n*****\n", NULL, "1 3 5\n#####\nS...G\n#####\n"},
    {"*****\n*x o*\n*****\n", NULL, "1 3 5\n#####\n#G.S#\n#####\n"},
    {"[][][]\n[]  []\n[][][]\n", NULL, "1 3 6\n######\n##..##\n######\n"},
    {"1 2 3\nS**\n..G\n", NULL, "1 2 3\nS..\n..G\n"},
    {"1 2 3\nSNN\n..G\n", NULL, "1 2 3\nS..\n..G\n"},
    {"S**+.\n.#*+G\n", NULL, "1 2 5\nS....\n.#..G\n"},
    {"# # # #\n#S   E#\n# # # #\n", NULL, "1 3 7\n#.#.#.#\n#S...G#\n#.#.#.#\n"},
    {"%%%%%%\n%.--P%\n%%%%%%\n", NULL, "1 3 6\n######\n#G..S#\n######\n"},
    {"1,1,1,1,1\n1,Start,0,End,1\n1,1,1,1,1\n", NULL, "1 3 5\n#####\n#S.G#\n#####\n"},
    {"{\"width\": 2, \"maze\": [[0,1],[0,0]], \"n\": 1}\n", NULL, "1 2 2\n.#\n..\n"},
    {"S.#.\n..#.\n...G\n", NULL, "1 3 4\nS.#.\n..#.\n...G\n"},
    {"S...\n.XX.\n...G\n", NULL, "1 3 4\nS...\n.##.\n...G\n"},
    {"S..\n..E\n", NULL, "1 2 3\nS..\n..G\n"},
    {"[[0,1],[0,0]]\n", NULL, "1 2 2\n.#\n..\n"},
    {"[[0,1,0],[0,1,0],[0,0,0]]\n", NULL, "1 3 3\n.#.\n.#.\n...\n"},
    {"1,1,1,1\n,,,\n1,0E+00,0,1\n1,1,1,1\n", NULL, "1 3 4\n####\n#..#\n####\n"},
    {"[[[0,1],[0,1]],[[1,1],[0,0]]]\n", "1", "2 2 2\n.#\n.#\n\n##\n..\n"},
    {"1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n", NULL, "1 4 4\n.###\n..#.\n#.##\n....\n"},
    {"0 0 0 0 0\n1 1 1 1 0\n0 0 0 0 0\n0 1 1 1 1\n0 0 0 0 0\n", NULL,
     "1 5 5\n.....\n####.\n.....\n.####\n.....\n"},
    {"0,0,0,0,0\n0,0,1,0,0\n0,0,1,0,0\n0,0,0,0,0\n0,0,0,0,0\n", NULL,
     "1 5 5\n.....\n..#..\n..#..\n.....\n.....\n"},
    {",0,1,2,3\n0,1,1,1,1\n1,1,0,0,1\n2,1,1,1,1\n", NULL, "1 3 4\n####\n#..#\n####\n"},
    {"A;B;C;D\n1;1;1;1\n1;0;0;1\n1;1;1;1\n;;;\n", NULL, "1 3 4\n####\n#..#\n####\n"},
    {"5 3\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n1 1\n3 1\n", NULL, "1 3 5\n#####\n#...#\n#####\n"},
    {"2 2 3\n0 1 0\n0 0 0\n1 1 0\n1 1 0\n", "1", "2 2 3\n.#.\n...\n\n##.\n##.\n"},
    {"+-----+\n|S.#..|\n|....G|\n+-----+\n", NULL, "1 2 5\nS.#..\n....G\n"},
    {"%%%%%%\n%P.G.%\n% %%o%\n%%%%%%\n", NULL, "1 4 6\n######\n#S...#\n#.##.#\n######\n"},
    {"#####\n#S>v#\n#O#E#\n#####\n", NULL, "1 4 5\n#####\n#S..#\n#.#G#\n#####\n"},
    {"XXXXX\nXS**X\nX X*X\nXXXEX\n", NULL, "1 4 5\n#####\n#S..#\n#.#.#\n###G#\n"},
    {"█▀▀▀█\n█ ▀ █\n▀▀▀▀▀\n", NULL, "1 5 5\n#####\n#...#\n#.#.#\n#...#\n#####\n"},
    {"#####\n#S~G#\n#.XX#\n#####\n", "#X", "1 4 5\n#####\n#S.G#\n#.###\n#####\n"},
    {".....\n.S#G.\n.....\n", ".", "1 3 5\n#####\n#S.G#\n#####\n"},
    {"1|1|1|1\n1|0|0|1\n1|1|1|1\n", NULL, "1 3 4\n####\n#..#\n####\n"},
    {"m = [1 1 1 1; 1 0 0 1; 1 1 1 1];\n", NULL, "1 3 4\n####\n#..#\n####\n"},
    {"Input: maze = [[0,1],[0,0]], start = [0,0]\n", NULL, "1 2 2\n.#\n..\n"},
    {"######\n#S  E#\n######\n\nSolved:\n######\n#S**E#\n######\n", NULL,
     "1 3 6\n######\n#S..G#\n######\n"},
    {"####\n#  #\n####\n\n####\n#..#\n####\n", NULL, "1 3 4\n####\n#..#\n####\n"},
    {"####\n#  #\n####\n\n####\n#  #\n####\n", NULL,
     "2 3 4\n####\n#..#\n####\n\n####\n#..#\n####\n"},
    {"#####\n#S  #\n#####\n\n#####\n#**E#\n#####\n", NULL,
     "2 3 5\n#####\n#S..#\n#####\n\n#####\n#..G#\n#####\n"},
    {"S 0\n1 G\n", "0", "1 2 2\nS#\n.G\n"},
};

START_TEST(a_sample_gives_its_maze)
{
    meiro_maze *expected = maze_from_text(samples[_i][2]);
    for (int habit = 0; habit < HABITS_THAT_KEEP_CASE; habit++)
        habits_assert_read(samples[_i][0], samples[_i][1], habit, expected);
    meiro_maze_free(expected);
}
END_TEST

static const char *const refused[][3] = {
    {"S 0\n1 G\n", NULL, "either '1' or '0' could be the wall: say which with --wall"},
    {"0101\n1010\n0101\n1010\n", NULL, "--wall"},
    {"11111\n10111\n11111\n11101\n11111\n", NULL, "--wall"},
    {"0 0 1 1\n0 0 1 1\n0 0 1 1\n", NULL, "--wall"},
    {"0000000\n0111110\n0100010\n0101010\n0100010\n0111110\n0000000\n", NULL, "--wall"},
    {"#####\n#S%G#\n#.%.#\n#####\n", NULL, "'%' at column 3 may be wall or floor"},
    {"1,1,1,1\n1,2,2,1\n1,0,0,1\n1,1,1,1\n", NULL, "'2' in field 2 may be wall or floor"},
    {".....\n.S G.\n.....\n", NULL, "name it with --wall"},
    {"1 1 1\n1 0 1\n1 1 1\n", "#", "none of the symbols that --wall names"},
    {"1,1,1,1,1\n1,0,0,1\n1,1,1,1,1\n", NULL, "short of the maze's 5 cells"},
    {"1,1,1,1,1\n1,0,n/a,0,1\n1,1,1,1,1\n", NULL, "field 3 is more than one symbol"},
    {"1,1,1,1,1\n1,0,,0,1\n1,1,1,1,1\n", NULL, "in field 3 is empty"},
    {"1 1 2\n▀▀▀▀\n", NULL, "4 cells, and the header gives 2"},
    {"[[1,1,1],\n[1,0,1],\n", NULL, "ends before the closing bracket"},
    {"[[1 1 ... 1]\n [1 0 ... 1]]\n", NULL, "one symbol for each cell"},
    {"[[1 1 1]\n ...\n [1 0 1]]\n", NULL, "one symbol for each cell"},
};

START_TEST(an_ambiguous_or_damaged_grid_is_refused)
{
    meiro_error error;
    const char *text = refused[_i][0];
    ck_assert_ptr_null(maze_from_bytes_with(text, strlen(text), refused[_i][1], NULL, &error));
    ck_assert_msg(strstr(error.cause, refused[_i][2]), "%s", error.cause);
}
END_TEST

START_TEST(a_wall_that_no_border_shows_is_reported)
{
    static const char text[] = "1 0 0\n1 1 0\n0 1 1\n";
    meiro_notice notice;
    meiro_maze_free(maze_from_bytes(text, strlen(text), &notice, &(meiro_error){0}));
    ck_assert_ptr_nonnull(strstr(notice.text, "took '0' for wall"));
}
END_TEST

START_TEST(blocks_of_two_characters_are_reported)
{
    static const char text[] = "##########\n##      ##\n##########\n";
    meiro_notice notice;
    meiro_maze_free(maze_from_bytes(text, strlen(text), &notice, &(meiro_error){0}));
    ck_assert_ptr_nonnull(strstr(notice.text, "two characters for two cells"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("grids", a_wall_that_no_border_shows_is_reported,
                            blocks_of_two_characters_are_reported);
    suite_add_loop(suite, every_alphabet_reads_back_in_every_layout, COUNT_OF(alphabets));
    suite_add_loop(suite, numbers_read_back_as_programs_print_them, COUNT_OF(numbers));
    suite_add_loop(suite, a_grid_with_no_border_is_read_rightly_or_refused, 2);
    suite_add_loop(suite, a_sample_gives_its_maze, COUNT_OF(samples));
    suite_add_loop(suite, an_ambiguous_or_damaged_grid_is_refused, COUNT_OF(refused));
    return suite;
}
