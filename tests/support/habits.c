#include "support/habits.h"

#include "support/drawing.h"
#include "support/mazes.h"

#include <check.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct habit {
    const char *before, *indent, *line_end;
    bool lower_case, clipped, no_last_newline;
} habit;

static const habit habits[HABITS] = {
    {"", "", "\n", false, false, false},
    {"", "", "\r\n", false, false, false},
    {"", "", "\r", false, false, false},
    {"\xef\xbb\xbf", "", "\n", false, false, false},
    {"", "", "\n", false, false, true},
    {"", "", "  \t \n", false, false, false},
    {"", "", "\n", false, true, false},
    {"", "   ", "\n", false, false, false},
    {"", "\t", "\n", false, false, false},
    {"", "\xc2\xa0", "\n", false, false, false},
    {"\n \n\n", "", "\n", false, false, false},
    {"Maze #3, 16 by 16\n=================\n", "", "\n", false, false, false},
    {"###########\n# My maze #\n###########\n\n", "", "\n", false, false, false},
    {"My maze\n#######\n\n", "", "\n", false, false, false},
    {"# maze-o-matic\n\n", "", "\n", false, false, false},
    {"Maze 1\n______\n\n", "", "\n", false, false, false},
    {"*************\n*           *\n*  My maze  *\n*************\n\n", "", "\n", false, false,
     false},
    {"+---------+\n| My maze |\n+---------+\n", "", "\n", false, false, false},
    {"╔═════════╗\n║ My maze ║\n╚═════════╝\n\n", "", "\n", false, false, false},
    {"Maze 10x10 (0 = open, 1 = wall)\n", "", "\n", false, false, false},
    {"Maze\n----\n", "", "\n", false, false, false},
    {"", "", "\n", true, false, false},
    {"\xef\xbb\xbf\xe8\xbf\xb7\xe8\xb7\xaf\r\n\r\n", "  ", " \r\n", true, true, true},
};

char *habits_apply(const char *text, int index)
{
    const habit how = habits[index];
    char *saved;
    size_t size;
    FILE *out = open_memstream(&saved, &size);
    fputs(how.before, out);
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        const char *stop = end;
        while (how.clipped && stop > text && stop[-1] == ' ')
            stop--;
        fputs(how.indent, out);
        for (; text < stop; text++)
            fputc(how.lower_case ? tolower((unsigned char)*text) : *text, out);
        if (end[1] || !how.no_last_newline)
            fputs(how.line_end, out);
    }
    fclose(out);
    return saved;
}

void habits_assert_read(const char *text, const char *wall, int index, const meiro_maze *expected)
{
    char *saved = habits_apply(text, index);
    meiro_error error;
    meiro_maze *maze = maze_from_bytes_with(saved, strlen(saved), wall, NULL, &error);
    ck_assert_msg(maze, "line %zu: %s, in\n%.1500s", error.line, error.cause, saved);
    ck_assert_msg(mazes_alike(maze, expected), "misread\n%.1500s", saved);
    meiro_maze_free(maze);
    free(saved);
}
