/* Mazes written as lists of cells, in any order, read back as the same cells. */
#include "support/drawing.h"
#include "support/habits.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *head, *record, *sides;
    bool is_pyamaze;
} dialects[] = {
    {"", "%d %d %d %d %d %d\n", "NESW", false},
    {"", "%2d\t%2d\t%d\t%d\t%d\t%d\n", "NESW", false},
    {"x,y,N,E,S,W\n", "%d,%d,%d,%d,%d,%d\n", "NESW", false},
    {"  cell  ,E,W,N,S\n", "\"(%d, %d)\",%d,%d,%d,%d\n", "EWNS", true},
    {"  cell  ,E,W,N,S\n\n", "\"(%d, %d)\",%d,%d,%d,%d\n\n", "EWNS", true},
    {"cell;N;E;S;W\n", "(%d, %d);%d;%d;%d;%d\n", "NESW", true},
    {"", "(%d,%d),%d,%d,%d,%d\n", "EWNS", true},
};

static char *write_list(const meiro_maze *maze, int dialect, bool shuffled, meiro_random *random)
{
    const bool is_pyamaze = dialects[dialect].is_pyamaze;
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    fputs(dialects[dialect].head, out);
    /* A prime step above the number of cells visits each once. */
    const uint32_t first = shuffled ? meiro_random_below(random, maze->cells) : 0;
    for (uint32_t i = 0; i < maze->cells; i++) {
        const int32_t n = (int32_t)((first + i * (shuffled ? 7919 : 1)) % maze->cells);
        const int32_t x = n / maze->size.y, row = n % maze->size.y;
        const meiro_cell cell =
            meiro_maze_cell(maze, (meiro_point){x, is_pyamaze ? row : maze->size.y - 1 - row, 0});
        int sides[4];
        for (int side = 0; side < 4; side++) {
            const size_t dir = strcspn("NESW", (char[]){dialects[dialect].sides[side], '\0'});
            sides[side] = meiro_maze_is_open(maze, cell, (meiro_dir)dir) == is_pyamaze;
        }
        fprintf(out, dialects[dialect].record, is_pyamaze ? row + 1 : x, is_pyamaze ? x + 1 : row,
                sides[0], sides[1], sides[2], sides[3]);
    }
    fclose(out);
    return text;
}

START_TEST(every_dialect_reads_back)
{
    meiro_random random = {(uint64_t)_i};
    for (int i = 0; i < 5 * HABITS; i++) {
        meiro_maze *maze = mazes_flat(i % 2 ? 4 : 17, &random);
        char *text = write_list(maze, _i, i % 3 == 0, &random);
        if (dialects[_i].is_pyamaze) {
            mazes_mark(maze, maze->cells - 1, MEIRO_START);
            mazes_mark(maze, 0, MEIRO_GOAL);
        } else {
            mazes_mark(maze, maze->cells - (meiro_cell)maze->size.x, MEIRO_START);
        }
        habits_assert_read(text, NULL, i % HABITS, maze);
        free(text);
        meiro_maze_free(maze);
    }
}
END_TEST

#define CORNER "0 0 0 1 1 1\n0 1 1 0 0 1\n"

static const struct {
    const char *text, *cause;
    size_t line;
} refused[] = {
    {CORNER "1 0 0 1 1 1\n", "3 of the 4 cells of a 2x2 maze", 3},
    {CORNER "1 0 0 1 1 1\n1 1 1 1 0\n", "0 or 1 for each of NESW", 4},
    {CORNER "1 0 0 1 1 1\n1 1 1 1 0 2\n", "0 or 1 for each of NESW", 4},
    {CORNER "99999 0 0 1 1 1\n", "16384 cells a side", 3},
    {"cell,E,W,N,S\n(1, 2),0,1,0,0\n(1, 1),1,0,0,0\n(1, 1),1,0,0,0\n", "this cell twice", 4},
    {"cell,E,W,N,S\n(0, 0),1,0,0,0\n", "(row, column) from 1", 2},
};

START_TEST(a_damaged_list_is_refused)
{
    meiro_error error;
    ck_assert_ptr_null(maze_from_bytes(refused[_i].text, strlen(refused[_i].text), NULL, &error));
    ck_assert_msg(strstr(error.cause, refused[_i].cause) && error.line == refused[_i].line,
                  "got line %zu: %s", error.line, error.cause);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("cell lists");
    suite_add_loop(suite, every_dialect_reads_back, COUNT_OF(dialects));
    suite_add_loop(suite, a_damaged_list_is_refused, COUNT_OF(refused));
    return suite;
}
