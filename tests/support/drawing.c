#include "support/drawing.h"

#include <check.h>
#include <string.h>

meiro_maze *maze_from_bytes(const void *bytes, size_t length, meiro_notice *notice,
                            meiro_error *error)
{
    return maze_from_bytes_with(bytes, length, NULL, notice, error);
}

meiro_maze *maze_from_bytes_with(const void *bytes, size_t length, const char *wall,
                                 meiro_notice *notice, meiro_error *error)
{
    FILE *in = fmemopen(NULL, length + 1, "w+");
    ck_assert_ptr_nonnull(in);
    ck_assert_uint_eq(fwrite(bytes, 1, length, in), length);
    rewind(in);
    meiro_maze *maze = meiro_read_with(in, &(meiro_read_options){wall}, notice, NULL, error);
    fclose(in);
    return maze;
}

meiro_maze *maze_from_text(const char *text)
{
    meiro_error error;
    meiro_maze *maze = maze_from_bytes(text, strlen(text), NULL, &error);
    ck_assert_msg(maze, "line %zu: %s, in\n%.1500s", error.line, error.cause, text);
    return maze;
}

char *maze_to_text(const meiro_maze *maze, meiro_form form, const meiro_route *route,
                   meiro_notice *notice)
{
    char *text;
    size_t length;
    meiro_error error;
    FILE *out = open_memstream(&text, &length);
    ck_assert_ptr_nonnull(out);
    ck_assert_msg(meiro_write(out, maze, form, route, notice, NULL, &error), "%s", error.cause);
    fclose(out);
    return text;
}
