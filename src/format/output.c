#include "format/output.h"

#include "format/maze_builder.h"
#include "format/notice.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { BUFFER_SIZE = 16 * MEIRO_MAX_SIDE, LONGEST_PRINT = 64 };

bool meiro_output_open(meiro_output *out, const meiro_route *route)
{
    out->buffer = malloc(BUFFER_SIZE);
    out->route = route ? calloc(out->maze->cells, sizeof *out->route) : NULL;
    if (!out->buffer || (route && !out->route))
        return meiro_fail_memory(out->error);
    if (!route || route->to == MEIRO_NO_CELL)
        return true;
    meiro_cell cell = route->from;
    for (uint32_t i = 0; i < route->steps; i++) {
        const meiro_dir dir = route->dirs[i];
        out->route[cell] |= meiro_face(dir);
        cell = meiro_maze_step(out->maze, cell, dir);
        out->route[cell] |= meiro_face(meiro_dir_opposite(dir));
    }
    return true;
}

void meiro_output_close(meiro_output *out)
{
    free(out->buffer);
    free(out->route);
}

bool meiro_output_flush(meiro_output *out)
{
    if (!meiro_progress_report(out->progress, "writing", out->reached, out->maze->cells,
                               out->error))
        return false;
    if (fwrite(out->buffer, 1, out->used, out->file) != out->used || fflush(out->file) != 0)
        return meiro_fail(out->error, 0, "cannot write: %s", strerror(errno));
    out->used = 0;
    return true;
}

char *meiro_output_take(meiro_output *out, size_t length)
{
    if (out->used + length > BUFFER_SIZE && !meiro_output_flush(out))
        return NULL;
    out->used += length;
    return out->buffer + out->used - length;
}

bool meiro_output_print(meiro_output *out, const char *format, ...)
{
    char *text = meiro_output_take(out, LONGEST_PRINT);
    if (!text)
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, LONGEST_PRINT, format, arguments);
    va_end(arguments);
    out->used -= LONGEST_PRINT - strlen(text);
    return true;
}

bool meiro_mark_is_writable(char symbol, bool exact)
{
    return symbol != MEIRO_NO_MARK && meiro_mark_of(symbol, exact) == symbol;
}

bool meiro_output_check_marks(meiro_output *out, bool exact)
{
    size_t starts = 0, dropped = 0;
    for (size_t i = 0; i < out->maze->mark_count; i++) {
        starts += out->maze->marks[i].symbol == MEIRO_START;
        dropped += !meiro_mark_is_writable(out->maze->marks[i].symbol, exact);
    }
    if (starts > 1)
        return meiro_fail(out->error, 0, "the maze has %zu starts, and a file holds one", starts);
    if (dropped && exact)
        meiro_notice_add(out->notice,
                         "dropped the marks other than letters and %s, and E, O, V, X, o, v and x",
                         MEIRO_SIGN_MARKS);
    else if (dropped)
        meiro_notice_add(out->notice,
                         "dropped the marks that are not capitals, or are E, O, V or X");
    return true;
}

static bool has_design(const meiro_maze *maze, meiro_dir dir)
{
    for (meiro_cell cell = 0; maze->designs && cell < maze->cells; cell++)
        if (maze->designs[cell] && meiro_maze_wall(maze, cell, dir) > MEIRO_WALL)
            return true;
    return false;
}

void meiro_output_report_dropped(meiro_output *out, meiro_faces kept)
{
    if (out->maze->title[0])
        meiro_notice_add(out->notice, "dropped the title");
    if (out->maze->notes)
        meiro_notice_add(out->notice, "dropped the notes");
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        if (!(kept & meiro_face(dir)) && has_design(out->maze, dir)) {
            meiro_notice_add(out->notice, "dropped the %s designs",
                             kept ? "floor and ceiling" : "wall");
            return;
        }
    }
}
