#include "support/drawing.h"
#include "support/suite.h"

#include <stdlib.h>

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

START_TEST(a_native_file_is_written_as_it_was_read)
{
    meiro_maze *maze = maze_from_text(two_levels);
    char *text = maze_to_text(maze, MEIRO_DRAWN, NULL, NULL);
    ck_assert_str_eq(text, two_levels);
    free(text);
    meiro_maze_free(maze);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("drawn", a_native_file_is_written_as_it_was_read);
}
