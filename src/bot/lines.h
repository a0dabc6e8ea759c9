/* A bot's input, cut into lines in a fixed amount of memory. */
#ifndef MEIRO_BOT_LINES_H
#define MEIRO_BOT_LINES_H

#include <stdbool.h>
#include <stddef.h>

enum { LINE_MAX_BYTES = 200 };

/* All zeros is at the start of the input. */
typedef struct line_buffer {
    char text[LINE_MAX_BYTES]; /* any bytes, without the newline */
    size_t length;
    bool too_long; /* then `text` means nothing */
    bool given;    /* the line has been returned */
    bool skipping; /* the rest of a line that was too long */
} line_buffer;

/*
 * Takes bytes from *bytes up to `end`, and says whether a line is ready. A line that is too long
 * is ready at once, since its end may never come, and its rest is then skipped.
 */
bool line_take(line_buffer *line, const char **bytes, const char *end);

/* At the end of the input: whether a last line, which had no newline, is ready. */
bool line_finish(line_buffer *line);

#endif
