/* Mazes from text and back, in memory. */
#ifndef MEIRO_TESTS_DRAWING_H
#define MEIRO_TESTS_DRAWING_H

#include "format/format.h"

/* The maze that `text` holds in any form. Fails the test if it is refused. The caller frees it. */
meiro_maze *maze_from_text(const char *text);

/* meiro_read, from `length` bytes. */
meiro_maze *maze_from_bytes(const void *bytes, size_t length, meiro_notice *notice,
                            meiro_error *error);

/* The same, with what --wall would say, or NULL. */
meiro_maze *maze_from_bytes_with(const void *bytes, size_t length, const char *wall,
                                 meiro_notice *notice, meiro_error *error);

/* What meiro_write writes. Fails the test if it refuses. The caller frees the text. */
char *maze_to_text(const meiro_maze *maze, meiro_form form, const meiro_route *route,
                   meiro_notice *notice);

#endif
