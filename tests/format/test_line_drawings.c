/* Mazes drawn with lines, in many styles and sizes of cell, read back as the same cells. */
#include "support/drawing.h"
#include "support/habits.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* A post for each set of arms, with north 1, east 2, south 4 and west 8. */
#define ALL(post) post post post post post post post post post post post post post post post post
#define LIGHT " ╵╶└╷│┌├╴┘─┴┐┤┬┼"

typedef struct style {
    const char *posts, *across, *down;
    int least_width, least_height; /* of a cell, between its walls */
} style;

static const style styles[] = {
    {ALL("+"), "-", "|", 1, 1},
    {ALL("+"), "-", ":", 1, 1},
    {ALL("+"), "_", "|", 1, 1},
    {ALL("o"), "-", "|", 1, 1},
    {ALL("*"), "-", "|", 2, 1},
    {ALL("#"), "-", "|", 2, 1},
    {ALL("."), "-", "I", 2, 1},
    {ALL("┼"), "─", "│", 1, 1},
    {" +++"
     "+|++"
     "++-+"
     "++++",
     "-", "|", 1, 1},
    {LIGHT, "─", "│", 0, 0},
    {" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", "━", "┃", 0, 0},
    {" ╵╶╰╷│╭├╴╯─┴╮┤┬┼", "─", "│", 1, 1},
    {" │─└││┌├─┘─┴┐┤┬┼", "─", "│", 1, 1},
    {" ║═╚║║╔╠═╝═╩╗╣╦╬", "═", "║", 1, 1},
};

typedef struct drawing {
    const meiro_maze *maze;
    bool has_gaps; /* above the first cell, and under the last or to its right */
    bool exit_at_right;
    int width, height;
    const char *route; /* fills the middle of some cells, or NULL */
    FILE *out;
} drawing;

/* Whether there is a wall to the north or the west of a place, which may lie just outside. */
static bool has_wall(const drawing *d, int32_t x, int32_t y, meiro_dir dir)
{
    const meiro_point size = d->maze->size;
    const bool north = dir == MEIRO_NORTH;
    if (x < 0 || y < 0 || x > size.x - north || y > size.y - !north)
        return false;
    const bool is_exit = north != d->exit_at_right && x == size.x - north && y == size.y - !north;
    if (d->has_gaps && (is_exit || (north && x == 0 && y == 0)))
        return false;
    return x == size.x || y == size.y ||
           !meiro_maze_is_open(d->maze, meiro_maze_cell(d->maze, (meiro_point){x, y, 0}), dir);
}

static void put_post(const drawing *d, const char *posts, int32_t x, int32_t y)
{
    int arms = has_wall(d, x, y - 1, MEIRO_WEST) | has_wall(d, x, y, MEIRO_NORTH) << 1 |
               has_wall(d, x, y, MEIRO_WEST) << 2 | has_wall(d, x - 1, y, MEIRO_NORTH) << 3;
    for (; *posts; posts++) {
        arms -= (*posts & 0xc0) != 0x80;
        if (arms == -1)
            fputc(*posts, d->out);
    }
}

static void put_inside(const drawing *d, int32_t x, int32_t y, int line)
{
    const char mark = meiro_maze_mark(d->maze, (meiro_cell)(y * d->maze->size.x + x));
    for (int i = 0; i < d->width; i++) {
        const bool middle = i == d->width / 2 && line == d->height / 2;
        if (middle && mark && !d->has_gaps)
            fputc(mark, d->out);
        else
            fputs(middle && d->route && (x + y) % 3 ? d->route : " ", d->out);
    }
}

static void draw_lines(const drawing *d, style how)
{
    const meiro_point size = d->maze->size;
    for (int32_t y = 0; y <= size.y; y++) {
        for (int32_t x = 0; x <= size.x; x++) {
            put_post(d, how.posts, x, y);
            for (int i = 0; i < d->width && x < size.x; i++)
                fputs(has_wall(d, x, y, MEIRO_NORTH) ? how.across : " ", d->out);
        }
        fputc('\n', d->out);
        for (int line = 0; line < d->height && y < size.y; line++) {
            for (int32_t x = 0; x <= size.x; x++) {
                fputs(has_wall(d, x, y, MEIRO_WEST) ? how.down : " ", d->out);
                if (x < size.x)
                    put_inside(d, x, y, line);
            }
            fputc('\n', d->out);
        }
    }
}

/* `post` stands where no bar does. An underscore does only between two others, or else always. */
static void draw_underscores(const drawing *d, char post, bool always)
{
    const meiro_point size = d->maze->size;
    for (int32_t y = -1; y < size.y; y++) {
        for (int line = y < 0 ? d->height : 1; line <= d->height; line++) {
            for (int32_t x = 0; x <= size.x; x++) {
                const bool last = line == d->height, under = has_wall(d, x, y + 1, MEIRO_NORTH);
                const bool joins = always || (under && has_wall(d, x - 1, y + 1, MEIRO_NORTH));
                fputc(has_wall(d, x, y, MEIRO_WEST) ? '|' : last && joins ? post : ' ', d->out);
                for (int i = 0; i < d->width && x < size.x; i++)
                    fputc(last && under ? '_' : ' ', d->out);
            }
            fputc('\n', d->out);
        }
    }
}

static drawing begin_drawing(meiro_maze *maze, int width, int height, meiro_random *random)
{
    const bool has_gaps = meiro_random_below(random, 2);
    if (has_gaps || (width > 0 && height > 0)) {
        mazes_mark(maze, 0, MEIRO_START);
        mazes_mark(maze, maze->cells - 1, MEIRO_GOAL);
    }
    return (drawing){maze, has_gaps, meiro_random_below(random, 2), width, height, NULL, NULL};
}

/* A small maze may fit a coarser lattice too, so these have room to show theirs. */
static meiro_maze *large_enough(meiro_random *random)
{
    for (;;) {
        meiro_maze *maze = mazes_flat(12, random);
        if (maze->size.x >= 5 && maze->size.y >= 5)
            return maze;
        meiro_maze_free(maze);
    }
}

START_TEST(every_style_reads_back_at_any_size_of_cell)
{
    static const char *const routes[] = {NULL, NULL, "*", ".", "v", "^", "o", "@", "•", "→", "x"};
    const style how = styles[_i];
    meiro_random random = {(uint64_t)_i};
    for (int i = 0; i < 200; i++) {
        meiro_maze *maze = _i < 8 ? mazes_flat(12, &random) : large_enough(&random);
        const int width = how.least_width + (int)meiro_random_below(&random, 6);
        const int height = width ? how.least_height + (int)meiro_random_below(&random, 3) : 0;
        drawing d = begin_drawing(maze, width, height, &random);
        if (*how.posts == 'o' && d.has_gaps)
            maze->mark_count = 0; /* micromouse has its own start and goal */
        d.route = routes[meiro_random_below(&random, COUNT_OF(routes))];
        char *text;
        size_t length;
        d.out = open_memstream(&text, &length);
        draw_lines(&d, how);
        fclose(d.out);
        habits_assert_read(text, NULL, i % HABITS_THAT_KEEP_CASE, maze);
        free(text);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(underscores_read_back_at_any_size_of_cell)
{
    meiro_random random = {(uint64_t)_i};
    for (int i = 0; i < 200; i++) {
        meiro_maze *maze = large_enough(&random);
        const int width = 1 + (int)meiro_random_below(&random, 4);
        drawing d = begin_drawing(maze, width, width > 1 ? 1 + i % 2 : 1, &random);
        maze->mark_count *= d.has_gaps;
        char *text;
        size_t length;
        d.out = open_memstream(&text, &length);
        draw_underscores(&d, " __."[_i], _i >= 2);
        fclose(d.out);
        habits_assert_read(text, NULL, i % HABITS_THAT_KEEP_CASE, maze);
        free(text);
        meiro_maze_free(maze);
    }
}
END_TEST

/* Each is this maze, from the north-west corner to the south-west one. */
#define HOOK "+-+-+-+\n|S    |\n+-+-+ +\n|G    |\n+-+-+-+\n"

static const char *const hooks[] = {
    "+--+--+--+\n|S       |\n+--+--+  +\n|G       |\n+--+--+--\n",
    "  +--+--+--+\n2 |S  *  * |\n  +--+--+  +\n1 |E  *  * |\n  +--+--+--+\n   a  b  c\n",
    "+---+---+---+\n|St   1   2 |\n+---+---+   +\n|END 14  13 |\n+---+---+---+\n",
    "+---+---+---+\n| S > > > v |\n+---+---+ v +\n| F < < < < |\n+---+---+---+\n",
    "┌ ╵ ────┬───┐\n│           │\n├───────╴   │\n│           │\n└ │ ────────┘\n",
    "┌─────┐\n│S┄┄┄╮│\n├───╴┆│\n│G┄┄┄╯│\n└─────┘\n",
    "■   ■───■───■\n│           │\n■───■───■   ■\n│           │\n■   ■───■───■\n",
    "+ - + - + - +\n| S         |\n+ - + - +   +\n| G         |\n+ - + - + - +\n",
    "|---|---|---|\n| S         |\n|---|---|   |\n| G         |\n|---|---|---|\n",
    " --- --- ---\n| S         |\n --- ---\n| G         |\n --- --- ---\n",
    "┌───────────┐\n│ S - o - o │\n├───────╴ | │\n│ G - o - o │\n└───┴───────┘\n",
    ".  .--.--.\nI        I\n:--:--:  :\nI        I\n:  :--:--.\n",
    "+--+--+--+\n|SS      |\n+--+--+  +\n|EE      |\n+--+--+--+\n---\n",
};

START_TEST(a_drawing_with_a_route_or_labels_gives_its_maze)
{
    meiro_maze *expected = maze_from_text(HOOK);
    for (int habit = 0; habit < HABITS_THAT_KEEP_CASE; habit++)
        habits_assert_read(hooks[_i], NULL, habit, expected);
    meiro_maze_free(expected);
}
END_TEST

/* A line that has lost or gained a column would move walls. */
START_TEST(a_line_out_of_step_is_never_misread)
{
    meiro_random random = {(uint64_t)_i};
    for (int i = 0; i < 100; i++) {
        meiro_maze *maze = large_enough(&random);
        char *text;
        size_t length;
        const drawing d = {maze, false, false, 3, 1, NULL, open_memstream(&text, &length)};
        draw_lines(&d, styles[_i]);
        fclose(d.out);
        char *blank = strchr(text + meiro_random_below(&random, (uint32_t)length / 2), ' ');
        memmove(blank, blank + 1, strlen(blank));
        meiro_maze *read = maze_from_bytes(text, strlen(text), NULL, &(meiro_error){0});
        ck_assert_msg(!read || mazes_alike(read, maze), "misread\n%.1500s", text);
        meiro_maze_free(read);
        free(text);
        meiro_maze_free(maze);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("line drawings");
    suite_add_loop(suite, every_style_reads_back_at_any_size_of_cell, COUNT_OF(styles));
    suite_add_loop(suite, underscores_read_back_at_any_size_of_cell, 4);
    suite_add_loop(suite, a_drawing_with_a_route_or_labels_gives_its_maze, COUNT_OF(hooks));
    suite_add_loop(suite, a_line_out_of_step_is_never_misread, COUNT_OF(styles));
    return suite;
}
