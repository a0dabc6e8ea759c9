/* Files as people write and save them. Each must give the maze that a clean one gives. */
#include "support/drawing.h"
#include "support/habits.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define LEVEL(n) "level " #n "\n"
#define NATIVE "meiro 1\n" LEVEL(0)
#define WALL "+---+---+\n"

/* A hook: east, south, west. */
#define HOOK(a, b) NATIVE WALL "| " a "     |\n+---+   +\n| " b "     |\n" WALL
#define BENT(a, b)                                                                                 \
    NATIVE "+---+---+---+\n|###| " a " |###|\n+---+   +---+\n|###|     " b " |\n+---+---+---+\n"   \
           "|###|###|###|\n+---+---+---+\n"
#define STACK                                                                                      \
    NATIVE WALL "| S  ^  |\n" WALL "|###|###|\n" WALL LEVEL(1) WALL                                \
        "|###|v  |\n+---+   +\n|###| G |\n" WALL

#define EAST_OPEN "line N has no wall at the east edge: took the rest as open"

typedef struct sample {
    const char *text, *clean;
    const char *notice;
} sample;

static const sample samples[] = {
    /* Drawn */
    {HOOK("S", "G"), HOOK("S", "G"), ""},
    {"+--+--+\n|S    |\n+--+  +\n| E   |\n+--+--+\n", HOOK("S", "G"), ""},
    {"+-+-+\n|S* |\n+-+.+\n|G  |\n+-+-+\nSolved in 3 steps\n", HOOK("S", "G"), ""},
    {"+ +-+\n|   |\n+-+ +\n|   |\n+ +-+\n", HOOK("S", "G"), ""},
    {"+-+-+\n    |\n+-+ +\n    |\n+-+-+\n", HOOK("S", "G"), ""},
    {"+ +-+\n|G  |\n+-+ +\n|   |\n+ +-+\n", HOOK("G", "S"), ""},
    {"+E+-+\n|   |\n+-+ +\n|   |\n+S+-+\n", HOOK("G", "S"), ""},
    {"+-+-+\nE   |\n+-+ +\nS   |\n+-+-+\n", HOOK("G", "S"), ""},
    {"      +-+-+\nin ->     |\n      +-+ +\n      |   |\n      +v+-+\n       out\n",
     HOOK("S", "G"), ""},
    {"+-+-+\n|S  |\n+-+ +\n|   |\n+ +-+\n", HOOK("S", "G"),
     "took the only gap in the outer wall, by line N, for the goal"},
    {"+-+-+\n|S\n+-+ +\n|G  |\n+-+-+\n", HOOK("S", "G"),
     "closed the outer wall, which is open by line N"},
    {"+-+-+\n S G\n+-+-+\n", NATIVE WALL "| S   G |\n" WALL, ""},
    {"+-+-+\n|S G|\n+ + +\n|###|\n+-+-+\n", NATIVE WALL "| S   G |\n" WALL "|###|###|\n" WALL, ""},
    {"o-o-o-o\n|     |\no     o\n|     |\no-o---o\n",
     NATIVE "+---+---+---+\n|     G     |\n+   +   +   +\n| S   G     |\n+---+---+---+\n", ""},
    {"meiro 1\n# a note on --+- and |\n" LEVEL(0) WALL "| S  ^  |\n" WALL "|###|###|\n" WALL
                                                       "\nUpstairs:\n" LEVEL(1) WALL
     "|###|   |\n+---+   +\n|###| G |\n" WALL,
     STACK, ""},
    {LEVEL(0) "+-+-+\n|S  |\n+-+-+\n|#|#|\n+-+-+\n" LEVEL(
         1) " +-+-+\n |#|V|\n +-+ +\n |#|G|\n +-+-+\n",
     STACK, ""},
    {"+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+\nSolved:\n+-+-+\n|S**|\n+-+*+\n|G**|\n+-+-+\n",
     HOOK("S", "G"), "read the first maze only: another begins on line N"},
    {WALL "| S # # |\n+---+ # +\n| G # # |\n" WALL, HOOK("S", "G"),
     "took the lone # on line N for a route: rock is ###"},
    {"2024 12 25\n" HOOK("S", "G"), HOOK("S", "G"), ""},
    {"25 Dec, 2024\n\n+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+\n", HOOK("S", "G"), ""},
    {"meiro 1\ntitel Hook\n+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+\n", HOOK("S", "G"),
     "passed over line N, which is no header line"},

    /* CSV */
    {"1011,1100,\n1011,0110,\n", HOOK(" ", " "), ""},
    {"1011,1100\n1011,110\n", HOOK(" ", " "), ""},
    {"1011;1100\n;\n1011;110\n;\n", HOOK(" ", " "), ""},
    {"1011\t1100\n1011\t110\n", HOOK(" ", " "), ""},
    {"1011\t1010\t1110\n", "1011,1010,1110\n", ""},
    {"1011, 1100\n1011,\t0110\n", HOOK(" ", " "), ""},
    {"\"1011\",\"1100\",\"\"\n=\"1011\",'0110,\n", HOOK(" ", " "), ""},
    {"sep=;\nColumn1;Column2\n1011;1100\n1011;110\nMade in 2024\n", HOOK(" ", " "), ""},
    {"0,1,2\n1011,1100,\n1011,110,\n", HOOK(" ", " "), ""},
    {",,\n,1,2\n,1011,1100\n,1011,110\n", HOOK(" ", " "), ""},
    {"\"1,011\",1100.0\n1.011E+03,1.100000e+02\n", HOOK(" ", " "), ""},
    {"1,011;1,100\n1,011;110\n", HOOK(" ", " "), ""},
    {"1011,1100\n0011,0110\n", HOOK(" ", " "), ""},
    {"1011,1100\n1011,0100\n", HOOK(" ", " "), "closed the outer wall, which is open at cell N,N"},
    {"2031,1100\n2011,0210\n", NATIVE "+===+---+\n|       |\n+~~~+   +\n|       [\n" WALL, ""},
    {"1101\n0111\n", NATIVE "+-+\n| |\n+ +\n| |\n+-+\n", ""},

    /* Blocks */
    {"#S#\n# E\n###\n", BENT("S", "G"), ""},
    {"#G#\n#*S\n###\n", BENT("G", "S"), ""},
    {"# #\n#  \n###\n", BENT("S", "G"), ""},
    {"#####\n#SE#\n#####\n", "#####\n#SE#.\n#####\n", EAST_OPEN},
    {"#.#\n#+S\n###\n", BENT("G", "S"), ""},
    {"### Bend ###\n#S#\n# E\n###\nThe end\n", BENT("S", "G"), ""},
    {"...\n#S##\n# E#\n####\n...\n", "#S##\n# E#\n####\n", ""},
    {"====\n====\n#S#\n# E\n###\n```\n", BENT("S", "G"), ""},
    {"3,3\n# ##\n#  #\n## #\n", "#S##\n#  #\n##E#\n", ""},
    {"2023\n\n###\nS E\n###\n", "###\nS E\n###\n", ""},
    {"1 3 3\n#S#\n#.E\n###\n\n0 0 0\n", BENT("S", "G"), ""},
    {"1 3 3\n#S#\n#.E\n###\n\n1 1 2\nSE\n", BENT("S", "G"),
     "read the first maze only: another begins on line N"},
    {"D3A\n3 3 1\n\n# #\n#\n###\n\n", BENT("S", "G"), ""},
    {"1 3 3\nS #\n   \n# E\n", "1 3 3\nS.#\n...\n#.E\n", EAST_OPEN},
    {"2 2 2\nS.\n##\n\n#.\n#E\n", STACK, ""},
    {"2 2 2\nS.\n##\n#.\n#E\n", STACK, ""},
    {"Ground floor\nS.\n##\n\n\nFirst floor\n#.\n#E\n", STACK, ""},

    /* Spaces between the cells */
    {"# # #\n# S #\n# # #\n# G #\n# # #\n", "###\n#S#\n###\n#G#\n###\n", ""},
    {"# S #\n#   E\n# # #\n", BENT("S", "G"), ""},
    {"#  .  #\n#  .  .\n#  #  #\n", BENT("S", "G"), ""},
    {"S .\n# #\n\n# .\n# E\n", STACK, ""},

    /* Other names for the start and the goal */
    {"#A#\n# B\n###\n", BENT("S", "G"), ""},
    {"#B#\n# A\n###\n", BENT("G", "S"), ""},
    {"#F#\n# S\n###\n", BENT("G", "S"), ""},
    {"#T#\n# S\n###\n", BENT("G", "S"), ""},
    {"#X#\n# S\n###\n", BENT("G", "S"), ""},
    {"#A#\n# B\n###\nBest test\n", BENT("S", "G"), ""},
    {"A.#\n#.B\n", "S.#\n#.G\n", ""},
    {"1 3 3\n#B#\n#.A\n###\n", BENT("G", "S"), ""},
    {"+-+-+\n|B  |\n+-+ +\n|A  |\n+-+-+\n", HOOK("G", "S"), ""},
    {"+-+-+\n|X  |\n+-+ +\n|S  |\n+-+-+\n", HOOK("G", "S"), ""},
    {WALL "| T     |\n+---+   +\n| S     |\n" WALL, HOOK("G", "S"), ""},

    /* Daedalus begins with the top level, and pads an even size. */
    {"D3A\n2 2 2\n\n#.\n#E\n\nS.\n##\n", STACK, ""},
    {"D3A\n4 4 2\n\n# #\n# E\n###\n\n\n\n\n\n\n", BENT("S", "G"), ""},
    {"D3A\n4 4 2\n\n# #\n# E\n###\n", BENT("S", "G"), ""},
    {"D3A\n4 4 4\n\n# #\n# #\n###\n\n\n###\n# #\n###\n\n\n###\n# #\n# #\n\n\n\n\n\n\n",
     "###\n# #\n#G#\n\n###\n# #\n###\n\n#S#\n# #\n###\n", ""},
};

/* Line numbers move with the habit, so each number becomes N. */
static void mask_numbers(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++)
        if (!isdigit((unsigned char)*from))
            *to++ = *from;
        else if (!isdigit((unsigned char)from[1]))
            *to++ = 'N';
    *to = '\0';
}

START_TEST(a_sample_reads_the_same_however_it_is_saved)
{
    meiro_maze *clean = maze_from_text(samples[_i].clean);
    for (int i = 0; i < HABITS; i++) {
        char *text = habits_apply(samples[_i].text, i);
        meiro_notice notice;
        meiro_error error;
        meiro_maze *maze = maze_from_bytes(text, strlen(text), &notice, &error);
        ck_assert_msg(maze, "line %zu: %s, in\n%s", error.line, error.cause, text);
        mazes_assert_sound(maze);
        ck_assert_msg(mazes_equal(maze, clean), "misread\n%s", text);
        mask_numbers(notice.text);
        ck_assert_str_eq(notice.text, samples[_i].notice);
        meiro_maze_free(maze);
        free(text);
    }
    meiro_maze_free(clean);
}
END_TEST

START_TEST(moving_ai_has_more_kinds_of_rock_and_no_marks)
{
    meiro_maze *maze = maze_from_text("type octile\nheight 3\nwidth 3\nmap\n@GO\nT.S\nW@@\n");
    meiro_maze *clean = maze_from_text(BENT("S", "G"));
    ck_assert(mazes_equal(maze, clean));
    meiro_maze_free(maze);
    meiro_maze_free(clean);
}
END_TEST

START_TEST(a_headed_drawing_keeps_its_letters)
{
    meiro_maze *maze = maze_from_text(HOOK("S", "F"));
    ck_assert_uint_eq(meiro_maze_find(maze, 'F'), 2);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_wide_gap_in_blocks_is_one_gap)
{
    meiro_maze *maze = maze_from_text("#  ##\n#   #\n##  #\n");
    ck_assert_uint_eq(meiro_maze_find(maze, MEIRO_START), 1);
    ck_assert_uint_eq(meiro_maze_find(maze, MEIRO_GOAL), 12);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(blocks_that_have_lost_their_last_rows_get_a_notice)
{
    static const char text[] = "### ###\n#     #\n# ### #\n#   # #\n";
    meiro_notice notice;
    meiro_error error;
    meiro_maze_free(maze_from_bytes(text, strlen(text), &notice, &error));
    ck_assert_str_eq(notice.text, "the maze has no wall along its bottom: are rows missing?");
}
END_TEST

START_TEST(a_damaged_first_row_of_csv_is_no_title)
{
    static const char *const texts[] = {"n/a,1100\n0011,0110\n", "#REF!;1100\r\n11;110\r\n",
                                        "Maze\nn/a,n/a,1100\n0011,0010,0110\n"};
    meiro_notice notice;
    meiro_error error;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        ck_assert_ptr_null(maze_from_bytes(texts[i], strlen(texts[i]), &notice, &error));
        ck_assert_ptr_nonnull(strstr(error.cause, "field 1 is"));
    }
    meiro_maze *titled = maze_from_text("Maze,2023\n1001,1100\n0011,0110\n");
    ck_assert_uint_eq(titled->cells, 4);
    meiro_maze_free(titled);
}
END_TEST

START_TEST(a_maz_runs_in_columns_from_the_south_west)
{
    uint8_t bytes[256];
    memset(bytes, 15, sizeof bytes);
    bytes[0] = 14; /* open to the north, */
    bytes[1] = 9;  /* then the east, */
    bytes[17] = 3; /* and to the south, which the neighbour denies */
    meiro_notice notice;
    meiro_error error;
    meiro_maze *maze = maze_from_bytes(bytes, sizeof bytes, &notice, &error);
    meiro_maze *expected = mazes_rock((meiro_point){16, 16, 1});
    meiro_maze_carve(expected, 15 * 16, MEIRO_NORTH);
    meiro_maze_carve(expected, 14 * 16, MEIRO_EAST);
    mazes_mark(expected, 15 * 16, MEIRO_START);
    for (meiro_cell i = 0; i < 4; i++)
        mazes_mark(expected, (7 + i / 2) * 16 + 7 + i % 2, MEIRO_GOAL);
    ck_assert(maze && mazes_equal(maze, expected));
    ck_assert_int_eq(notice.form, MEIRO_MAZ);
    meiro_maze_free(maze);
    meiro_maze_free(expected);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "read", moving_ai_has_more_kinds_of_rock_and_no_marks, a_headed_drawing_keeps_its_letters,
        a_wide_gap_in_blocks_is_one_gap, blocks_that_have_lost_their_last_rows_get_a_notice,
        a_damaged_first_row_of_csv_is_no_title, a_maz_runs_in_columns_from_the_south_west);
    suite_add_loop(suite, a_sample_reads_the_same_however_it_is_saved, COUNT_OF(samples));
    return suite;
}
