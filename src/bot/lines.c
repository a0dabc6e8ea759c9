#include "bot/lines.h"

#include <string.h>

bool line_take(line_buffer *line, const char **bytes, const char *end)
{
    if (line->given) {
        line->length = 0;
        line->given = line->too_long = false;
    }
    while (*bytes < end && !line->given) {
        const char *from = *bytes, *newline = memchr(from, '\n', (size_t)(end - from));
        const size_t length = (size_t)((newline ? newline : end) - from);
        *bytes = newline ? newline + 1 : end;
        if (line->skipping) {
            line->skipping = !newline;
        } else if (length > LINE_MAX_BYTES - line->length) {
            line->given = line->too_long = true;
            line->skipping = !newline;
        } else {
            memcpy(line->text + line->length, from, length);
            line->length += length;
            line->given = newline != NULL;
        }
    }
    return line->given;
}

bool line_finish(line_buffer *line)
{
    const bool waiting = !line->given && line->length > 0;
    line->given = true;
    return waiting;
}
