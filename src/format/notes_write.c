#include "format/notes_write.h"

#include "format/drawn.h"
#include "format/title.h"

#include <stdlib.h>
#include <string.h>

/* Escapes can make a note longer than a line may be. */
enum { LONGEST_NOTE = MEIRO_MAX_LINE - 16 };

static bool needs_prefix(const char *line, int32_t place)
{
    const char first = line[meiro_indent(line)];
    const bool above_first_drawing = place < 2;
    return first && first != '#' && (above_first_drawing || !meiro_drawn_is_note(line));
}

static bool write_line(meiro_output *out, const char *line, int32_t place)
{
    bool ok = !needs_prefix(line, place) || meiro_output_print(out, "# ");
    for (size_t column = 0; ok && *line;) {
        const size_t length = *line == '\t' ? 1 : meiro_printable_length(line);
        ok = meiro_write_character(out, line, length);
        line += length ? length : 1;
        column += length ? length : strlen("\\xNN");
        if (ok && *line && column > LONGEST_NOTE) {
            ok = meiro_output_print(out, "\n# ");
            column = 0;
        }
    }
    return ok && meiro_output_print(out, "\n");
}

bool meiro_notes_write(meiro_output *out, const char **rest, int32_t place)
{
    bool ok = true;
    while (ok && meiro_notes_here(*rest)) {
        const size_t length = strcspn(*rest, "\n");
        char *line = strndup(*rest, length);
        ok = line ? write_line(out, line, place) : meiro_fail_memory(out->error);
        free(line);
        *rest += length + ((*rest)[length] == '\n');
    }
    *rest += **rest == '\f';
    return ok;
}
