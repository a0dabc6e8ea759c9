/* Files that are wrong, ambiguous or too large: each is refused with its line and its cause. */
#include "support/drawing.h"
#include "support/suite.h"

#include <string.h>

#define WALL "+---+---+\n"
#define ROOM WALL "|       |\n" WALL

static const struct {
    const char *text;
    size_t line;
    const char *cause;
} wrong[] = {
    {"", 0, "empty"},
    {"\r\n\n\t\n", 0, "empty"},
    {"\nDear Sir,\nno maze today.\n", 2, "not a maze"},
    {"\xff\xd8\xff\xe0", 0, "save it as a PNG"},
    {"<svg>\n", 0, "only a PNG"},
    {"\xff\xfe+", 1, "UTF-16"},
    {"\x0e\x08\x0a", 0, "256 bytes, and this has 3"},

    {"meiro 3\n" ROOM, 1, "versions 1 to 2 of the form, not 3"},
    {"meiro 0\n" ROOM, 1, "versions 1 to 2 of the form, not 0"},
    {"meiro 1\n\n", 2, "ends before the drawing of level 0"},
    {"meiro 1\nlevel 1\n" ROOM, 2, "expected level 0"},
    {"meiro 1\nlevel 0\n" ROOM "level 2\n" ROOM, 6, "expected level 1"},
    {"meiro 1\nlevel 0\n" ROOM "level 0\n" ROOM, 6, "expected level 1"},
    {"meiro 1\nlevel 0\nlevel 0\n" ROOM, 2, "level 0 has no drawing"},
    {"meiro 1\n" ROOM "meiro 1\n" ROOM, 5, "a second maze"},
    {"level 0\n" ROOM "\n" ROOM, 6, "'level 1' is missing"},
    {ROOM "level 1\n+---+\n|   |\n+---+\n", 5, "ends at column 5, and the drawing at 9"},
    {ROOM "level 1\n" ROOM "|       |\n" WALL, 8, "more rows than the 1 of level 0"},
    {ROOM "|       |\n" WALL "level 1\n" ROOM, 9, "ends after 1 of the 2 rows"},
    {WALL "| S   G |\n", 2, "ends before the bottom wall"},
    {WALL "| S   G |\n+---+-", 3, "ends at column 6"},
    {WALL "| S   G |\n\n" WALL, 3, "a blank line"},
    {WALL "\n| S   G |\n\n" WALL, 1, "no row of cells"},
    {"| S   G |\n" WALL, 1, "top wall"},
    {"x---+---+\n|       |\n" ROOM, 1, "found 'x'"},
    {"+-?-+---+\n|       |\n" ROOM, 1, "column 3, found '?'"},
    {"meiro 1\n"
     "+----+\n|    |\n+----+\n",
     2, "one to three characters"},
    {WALL "| S    G |\n" WALL, 2, "column 10"},
    {WALL "| S  G |\n" WALL, 2, "column 8, found '|'"},
    {WALL "|       |\n +---+---+\n", 3, "indented"},
    {WALL "|\t|\n" WALL, 2, "a tab at column 2"},
    {WALL "|       |\n+- -+---+\n", 3, "one whole wall or opening"},
    {WALL "| S   S |\n" WALL, 2, "a second start: the first is on line 2"},
    {WALL "| SG    |\n" WALL, 2, "two marks"},
    {"meiro 1\n" WALL "| O     |\n" WALL, 3, "found 'O'"},
    {WALL "| \x1b     |\n" WALL, 2, "byte 0x1b"},
    {"meiro 1\n" WALL "| \xe2\x98\x85     |\n" WALL, 3, "not ASCII"},
    {WALL "|       |\n+ G +---+\n|       |\n" WALL, 3, "a mark between two cells"},
    {"meiro 1\n" WALL "|v      |\n" WALL, 3, "down from the lowest level"},
    {"meiro 1\n" WALL "|^      |\n" WALL, 3, "there is no level 1"},
    {WALL "|^      |\n" WALL "level 1\n" WALL "|###|   |\n" WALL, 6, "blocks the shaft"},
    {WALL "|^      |\n" WALL "level 1\n" WALL "|  2    |\n" WALL, 6, "blocks the shaft"},
    {"┌───┬───────┐\n│ ┃ │       │\n│ ┃ ╵   ╷   │\n│ ┗━━━╸ │   │\n└───────┴───┘\n", 1,
     "no regular lattice"},
    {"+-+-+-+\n|S    |\n+ + + +\n", 2, "open at 3 cells"},
    {"+-+\n|S|\n+-+\n", 3, "too small"},

    {"1011,1100\n1011\n", 2, "fills fields 1 to 1, and line 1 fills 1 to 2"},
    {"1011,1100\n1011,0110,1111\n", 2, "fills fields 1 to 3"},
    {"1011,,1100\n", 1, "field 2 is ''"},
    {"1011,1O00\n1011,0110\n", 1, "field 2 is '1O00'"},
    {"1011,1100\n1011,0140\n", 2, "field 2 is '0140'"},
    {"1011,11000\n", 1, "field 2 is '11000'"},
    {"1011,1.000\n", 1, "field 2 is '1.000'"},
    {"1011,1.11E+03\n", 1, "field 2 is '1.11E+03'"},
    {"1011,110.5\n", 1, "field 2 is '110.5'"},
    {"1011,11\x1b[2J\n", 1, "field 2 is '11...'"},
    {",0,1\n0,1011,1100\n1,1011,110\n", 2, "field 1 seems to number the rows"},
    {"1;1011;1100\n2;1011;110\n", 1, "field 1 seems to number the rows"},
    {"Level 0\n1011,1110\n\nLevel 1\n1011,1110\n", 4, "text between the rows"},
    {"1011,1100\n...\n1011,0110\n", 2, "text between the rows"},
    {"1001,1110,\n0011,111", 2, "ends in the middle of a cell"},

    {"#####\n#S?E#\n#####\n", 2, "'?' at column 3 may be wall or floor"},
    {"##?##\n#S E#\n#####\n", 1, "'?' at column 3"},
    {"#####\n#S E#\n#S  #\n#####\n", 3, "a second start: the first is on line 2"},
    {"#####\n#S\tE#\n#####\n", 2, "a tab at column 3"},
    {"\t#####\n        #S E#\n\t#####\n", 2, "tab"},
    {"#####\n#S.E#\n#..#\n#####\n", 3, "short of the maze's 5 cells"},
    {"#####\n#S E#\n##", 3, "ends in the middle of a row"},
    {" ####\nS  E#\n ####\n", 2, "column 1 lies outside"},
    {"###\n#S#\n###\n\n###\n#E#\n", 6, "level 1 ends after 2 of the 3 rows"},
    {"#####\n\n#S E#\n\n#####\n", 5, "every row would be a level"},
    {"#####\n#S  #\n### #\n   E\n", 4, "column 4 lies outside"},
    {"###\n# #\n" ROOM, 3, "a drawing begins under"},
    {"2 2 2\nS.\n..\n\n.E\n", 5, "level 1 ends after 1 of the header's 2 rows"},
    {"1 2 2\nS.\n..E\n", 3, "3 cells, and the header gives 2"},
    {"1 2 2\nS.\n.E\n..\n", 4, "more rows than the header gives"},
    {"# # # #\n# S . #\n# ## #\n# G . #\n# # # #\n", 3, "out of line"},
    {"# # # #\n# S . #\n # # # #\n# G . #\n# # # #\n", 3, "out of line"},
    {"# # # #\n# S ? #\n# # # #\n", 2, "'?' at column 5"},
    {"#####\n#SXG#\n#####\n", 2, "X is the goal only"},
    {"#####\n#SXX#\n#####\n", 2, "'X' at column 3 may be wall"},
    {"meiro 1\n" WALL "| S   X |\n" WALL, 3, "down from the lowest level"},
    {WALL "| S   X |\n" WALL "level 1\n" ROOM, 2, "down from the lowest level"},
    {"D3A\n3 3 3\n\n###\n#S#\n###\n\n###\n#E#\n###\n", 10, "level 2 ends after 0"},
    {"0 0 0\n", 1, "too small"},
    {"D3A\n9 7\n", 2, "width, height and levels"},
    {"type octile\nheight 2\nmap\n", 3, "'width N'"},
    {"type octile\nheight 2\nwidth 3\nmap\n@.@\n@.\n", 6, "short of the maze's 3 cells"},
    {"type octile\nheight 1\nwidth 3\nmap\n@K@\n", 5, "'K' at column 2 is neither"},

    {"1 1 16385\n", 1, "16384 cells a side"},
    {"99999999999999999999999 2 2\n", 1, "16384 cells a side"},
    {"D3A\n16384 16384 2\n", 2, "268435456 cells in all"},
    {"type octile\nheight 4294967298\nwidth 2\nmap\n", 4, "16384 cells a side"},
};

START_TEST(a_wrong_file_is_refused_with_its_line_and_cause)
{
    meiro_error error;
    ck_assert_ptr_null(maze_from_bytes(wrong[_i].text, strlen(wrong[_i].text), NULL, &error));
    ck_assert_msg(strstr(error.cause, wrong[_i].cause) && error.line == wrong[_i].line,
                  "got line %zu: %s", error.line, error.cause);
    for (const char *c = error.cause; *c; c++)
        ck_assert(*c >= ' ' && *c <= '~');
}
END_TEST

/* Commands whose output has no end. */
static const struct {
    const char *command, *cause;
} endless[] = {
    {"cat /dev/zero", "NUL byte"},
    {"yes", "no part of a maze"},
    {"yes ''", "no part of a maze"},
    {"yes '#' | tr -d '\\n'", "line is too long"},
    {"yes '# #'", "16384 cells a side"},
    {"yes '#\n#\n'", "16384 cells a side"},
    {"yes '####\n'", "no part of a maze"},
    {"yes 1111,1111", "16384 cells a side"},
    {"echo 1111,1111; yes ,", "no part of a maze"},
    {"yes '+-+\n| |'", "16384 cells a side"},
    {"echo meiro 1; yes title Again", "no part of a maze"},
    {"echo 1 1 2; echo SE; yes", "no part of a maze"},
};

START_TEST(endless_input_is_refused)
{
    FILE *in = popen(endless[_i].command, "r");
    ck_assert_ptr_nonnull(in);
    meiro_error error;
    ck_assert_ptr_null(meiro_read(in, NULL, NULL, &error));
    pclose(in);
    ck_assert_msg(strstr(error.cause, endless[_i].cause), "got %s", error.cause);
}
END_TEST

START_TEST(a_path_that_is_no_file_is_refused)
{
    meiro_error error;
    ck_assert_ptr_null(meiro_load("src/no such file", NULL, NULL, &error));
    ck_assert_str_eq(error.cause, "cannot open: No such file or directory");
    ck_assert_ptr_null(meiro_load("src", NULL, NULL, &error));
    ck_assert_str_eq(error.cause, "cannot read: Is a directory");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("refuse", a_path_that_is_no_file_is_refused);
    suite_add_loop(suite, a_wrong_file_is_refused_with_its_line_and_cause, COUNT_OF(wrong));
    suite_add_loop(suite, endless_input_is_refused, COUNT_OF(endless));
    return suite;
}
