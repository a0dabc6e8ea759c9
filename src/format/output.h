/* What the writers share: a large buffer, progress, and the marks and route to draw. */
#ifndef MEIRO_FORMAT_OUTPUT_H
#define MEIRO_FORMAT_OUTPUT_H

#include "format/format.h"

/* Stands for the route in every form that can show one. Readers take it for floor. */
enum { MEIRO_ROUTE_SYMBOL = '*' };

typedef struct meiro_output {
    const meiro_maze *maze;
    meiro_faces *route; /* the faces of each cell that the route goes through; NULL for no route */
    meiro_cell reached; /* how far the writer has come, for progress */
    char *buffer;
    size_t used;

    FILE *file;
    const meiro_progress *progress;
    meiro_notice *notice;
    meiro_error *error;
} meiro_output;

/* Set `maze`, `file`, `progress`, `notice` and `error` first. Close it whatever this returns. */
bool meiro_output_open(meiro_output *out, const meiro_route *route);
void meiro_output_close(meiro_output *out);

/* The next `length` bytes, at most eight for each cell of a row, to be filled in; or NULL. */
char *meiro_output_take(meiro_output *out, size_t length);

/* Adds a short piece of text. */
bool meiro_output_print(meiro_output *out, const char *format, ...) MEIRO_PRINTF(2, 3);

bool meiro_output_flush(meiro_output *out);

/* Whether a file whose marks are `exact`, or are not, would give that mark back as it is. */
bool meiro_mark_is_writable(char symbol, bool exact);

/* Refuses two starts, and adds a notice of marks that are not writable. */
bool meiro_output_check_marks(meiro_output *out, bool exact);

/* Adds notices that the title and the notes are dropped, and designs on faces not in `kept`. */
void meiro_output_report_dropped(meiro_output *out, meiro_faces kept);

#endif
