#include "format/input.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Room for a spreadsheet's million empty rows. */
enum { MAX_SKIPPED_MIB = 32, LEAST_SKIPPED = 16 };

static bool refill(meiro_input *in)
{
    in->end -= in->start;
    memmove(in->buffer, in->buffer + in->start, in->end);
    in->start = 0;
    const size_t room = MEIRO_MAX_LINE - in->end;
    const size_t count = fread(in->buffer + in->end, 1, room, in->file);
    if (ferror(in->file))
        return meiro_input_fail(in, 0, "cannot read: %s", strerror(errno));
    in->end += count;
    in->buffer[in->end] = '\0';
    in->done += count;
    in->at_end_of_file = count < room;
    const uint64_t total = in->total >= in->done ? in->total : 0;
    in->failed = !meiro_progress_report(in->progress, "reading", in->done, total, in->error);
    return !in->failed;
}

bool meiro_input_open(meiro_input *in, FILE *file, meiro_notice *notice,
                      const meiro_progress *progress, meiro_error *error)
{
    *in = (meiro_input){.file = file, .progress = progress, .notice = notice, .error = error};
    in->buffer = malloc(MEIRO_MAX_LINE + 1);
    if (!in->buffer)
        return meiro_fail_memory(error);
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode))
        in->total = (uint64_t)status.st_size;
    if (!refill(in))
        return false;
    if (strncmp(in->buffer, "\xff\xfe", 2) == 0 || strncmp(in->buffer, "\xfe\xff", 2) == 0)
        return meiro_input_fail(in, 1, "the file is in UTF-16: save it as UTF-8");
    if (strncmp(in->buffer, "\xef\xbb\xbf", 3) == 0)
        in->start = 3;
    /* Spreadsheets on the Mac end lines with a bare carriage return. */
    in->newline = strchr(in->buffer, '\r') && !strchr(in->buffer, '\n') ? '\r' : '\n';
    return true;
}

void meiro_input_close(meiro_input *in)
{
    for (size_t i = 0; i < in->ahead_count; i++)
        free(in->ahead[(in->first_ahead + i) % MEIRO_MOST_AHEAD].text);
    if (in->kept)
        free(in->current.text);
    free(in->buffer);
    free(in->notes.text);
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

/* Text from a web page has no-break spaces for spaces. Returns the line's new end. */
static char *replace_no_break_spaces(char *text, char *stop)
{
    char *to = memchr(text, '\xc2', (size_t)(stop - text));
    if (!to)
        return stop;
    for (const char *from = to; from < stop; from++) {
        const bool no_break = from[0] == '\xc2' && from[1] == '\xa0';
        *to++ = (char)(no_break ? ' ' : *from);
        from += no_break;
    }
    return to;
}

/* Ends the line that runs up to `stop` after its last visible character. Returns its length. */
static size_t tidy(char *text, char *stop)
{
    stop = replace_no_break_spaces(text, stop);
    while (stop > text && is_blank(stop[-1]))
        stop--;
    *stop = '\0';
    return (size_t)(stop - text);
}

/* Where the next line ends, once all of it is in the buffer; NULL on failure. */
static char *find_line_end(meiro_input *in)
{
    const size_t line = in->line + in->ahead_count + 1;
    for (;;) {
        char *const text = in->buffer + in->start;
        char *const stop = strchr(text, in->newline);
        if (stop)
            return stop;
        if (text + strlen(text) < in->buffer + in->end)
            meiro_input_fail(in, line, "a NUL byte: the file is binary or UTF-16, not text");
        else if (in->at_end_of_file)
            return in->buffer + in->end;
        else if (in->start == 0)
            meiro_input_fail(in, line,
                             "the line is too long: the limits are %d KiB, and %d cells a side",
                             MEIRO_MAX_LINE >> 10, MEIRO_MAX_SIDE);
        if (in->failed || !refill(in))
            return NULL;
    }
}

/* Takes the next line out of the buffer, where its text stays. False at the end, or on failure. */
static bool cut_line(meiro_input *in, meiro_line *line)
{
    char *const stop = find_line_end(in);
    if (!stop || in->start == in->end)
        return false;
    line->text = in->buffer + in->start;
    line->terminated = *stop != '\0';
    line->bytes = (size_t)(stop - line->text) + line->terminated;
    line->length = tidy(line->text, stop);
    in->start += line->bytes;
    return true;
}

bool meiro_input_next(meiro_input *in)
{
    if (in->failed)
        return false;
    if (in->unread) {
        in->unread = false;
        return true;
    }
    const bool was_ahead = in->ahead_count > 0;
    meiro_line line;
    if (was_ahead) {
        line = in->ahead[in->first_ahead];
        in->first_ahead = (in->first_ahead + 1) % MEIRO_MOST_AHEAD;
        in->ahead_count--;
    } else if (!cut_line(in, &line)) {
        return false;
    }
    if (in->kept)
        free(in->current.text);
    in->kept = was_ahead;
    in->current = line;
    in->after_blank = in->line > 0 && in->length == 0;
    in->text = line.text;
    in->length = line.length;
    in->line++;
    return true;
}

size_t meiro_input_read_bytes(meiro_input *in, void *bytes, size_t most)
{
    if (in->start == in->end && !in->at_end_of_file && !refill(in))
        return 0;
    const size_t count = in->end - in->start < most ? in->end - in->start : most;
    memcpy(bytes, in->buffer + in->start, count);
    in->start += count;
    return count;
}

void meiro_input_unread(meiro_input *in)
{
    in->unread = true;
}

bool meiro_input_skip(meiro_input *in)
{
    const size_t bytes = in->current.bytes;
    in->skipped += bytes > LEAST_SKIPPED ? bytes : LEAST_SKIPPED;
    return in->skipped <= (uint64_t)MAX_SKIPPED_MIB << 20 ||
           meiro_input_fail(in, in->line, "too much text that is no part of a maze");
}

bool meiro_input_note(meiro_input *in)
{
    if (in->length > 0)
        meiro_notes_add(&in->notes, in->text, in->length, in->after_blank);
    return meiro_input_skip(in);
}

bool meiro_input_next_nonblank(meiro_input *in)
{
    while (meiro_input_next(in))
        if (in->length > 0 || !meiro_input_skip(in))
            return !in->failed;
    return false;
}

/* Gives a line its own copy of its text, which the next refill would move. */
static bool keep(meiro_input *in, meiro_line *line)
{
    char *copy = malloc(line->length + 1);
    if (!copy)
        return meiro_input_fail_memory(in);
    line->text = memcpy(copy, line->text, line->length + 1);
    return true;
}

meiro_line *meiro_input_line_ahead(meiro_input *in, size_t distance)
{
    if (distance > MEIRO_MOST_AHEAD || in->failed)
        return NULL;
    if (!in->kept) {
        if (!keep(in, &in->current))
            return NULL;
        in->text = in->current.text;
        in->kept = true;
    }
    while (in->ahead_count < distance) {
        meiro_line *line = &in->ahead[(in->first_ahead + in->ahead_count) % MEIRO_MOST_AHEAD];
        if (!cut_line(in, line) || !keep(in, line))
            return NULL;
        in->ahead_count++;
    }
    return distance ? &in->ahead[(in->first_ahead + distance - 1) % MEIRO_MOST_AHEAD]
                    : &in->current;
}

const char *meiro_input_ahead(meiro_input *in, size_t distance)
{
    const meiro_line *line = meiro_input_line_ahead(in, distance);
    return line ? line->text : "";
}

const char *meiro_input_below(meiro_input *in, size_t *distance)
{
    enum { MOST_BLANK = 4 };
    const char *text = "";
    for (int i = 0; i <= MOST_BLANK && meiro_is_empty_row(text); i++)
        text = meiro_input_ahead(in, ++*distance);
    return text;
}

bool meiro_input_fail_memory(meiro_input *in)
{
    if (!in->failed)
        meiro_fail_memory(in->error);
    in->failed = true;
    return false;
}

void *meiro_input_grow(meiro_input *in, void *array, size_t *capacity, size_t count,
                       size_t item_size)
{
    if (count < *capacity)
        return array;
    const size_t wanted = 2 * count + 32;
    void *grown = wanted <= SIZE_MAX / item_size ? realloc(array, wanted * item_size) : NULL;
    if (grown)
        *capacity = wanted;
    else
        meiro_input_fail_memory(in);
    return grown;
}

bool meiro_input_fail(meiro_input *in, size_t line, const char *format, ...)
{
    if (in->failed)
        return false;
    in->failed = true;
    char cause[sizeof in->error->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return meiro_fail(in->error, line, "%s", cause);
}

bool meiro_input_reject(meiro_input *in, size_t line, size_t column, char found,
                        const char *expected)
{
    const unsigned byte = (unsigned char)found;
    if (found == '\t')
        return meiro_input_fail(in, line, "a tab at column %zu has no fixed width: use spaces",
                                column + 1);
    if (byte < ' ' || byte > '~')
        return meiro_input_fail(in, line, "expected %s at column %zu, found byte 0x%02x (%s)",
                                expected, column + 1, byte,
                                byte > 0x7f ? "not ASCII" : "a control code");
    return meiro_input_fail(in, line, "expected %s at column %zu, found '%c'", expected, column + 1,
                            found);
}

bool meiro_input_check_size(meiro_input *in, meiro_point size)
{
    meiro_error error;
    return meiro_size_check(size, &error) || meiro_input_fail(in, in->line, "%s", error.cause);
}
