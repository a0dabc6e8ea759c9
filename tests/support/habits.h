/* What an editor, a mail program, a web page or an author does to a maze file. */
#ifndef MEIRO_TESTS_HABITS_H
#define MEIRO_TESTS_HABITS_H

#include "core/maze.h"

/* The last two put the text in lower case. */
enum { HABITS = 23, HABITS_THAT_KEEP_CASE = HABITS - 2 };

/* The text as saved with one of the habits, of which 0 is none. The caller frees it. */
char *habits_apply(const char *text, int index);

/* Fails unless the text, so saved and read with that --wall or NULL, is mazes_alike `expected`. */
void habits_assert_read(const char *text, const char *wall, int index, const meiro_maze *expected);

#endif
