#include "format/input.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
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
    for (;;) {
        char *const text = in->buffer + in->start;
        char *const stop = strchr(text, in->newline);
        if (stop)
            return stop;
        if (text + strlen(text) < in->buffer + in->end)
            meiro_input_fail(in, in->line + 1,
                             "a NUL byte: the file is binary or UTF-16, not text");
        else if (in->at_end_of_file)
            return in->buffer + in->end;
        else if (in->start == 0)
            meiro_input_fail(in, in->line + 1, "the line is too long: the limit is %d cells a side",
                             MEIRO_MAX_SIDE);
        if (in->failed || !refill(in))
            return NULL;
    }
}

bool meiro_input_next(meiro_input *in)
{
    if (in->failed)
        return false;
    if (in->unread) {
        in->unread = false;
        return true;
    }
    char *const stop = find_line_end(in);
    if (!stop || in->start == in->end)
        return false;
    char *const text = in->buffer + in->start;
    in->text = text;
    in->terminated = *stop != '\0';
    in->start = (size_t)(stop - in->buffer) + in->terminated;
    in->after_blank = in->line > 0 && in->length == 0;
    in->length = tidy(text, stop);
    in->line++;
    return true;
}

void meiro_input_unread(meiro_input *in)
{
    in->unread = true;
}

bool meiro_input_skip(meiro_input *in)
{
    const size_t bytes = (size_t)(in->buffer + in->start - in->text);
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

void meiro_input_peek(const meiro_input *in, char *text, size_t size)
{
    const char *next = in->buffer + in->start;
    do {
        next += strspn(next, " \t\r\n");
        const size_t length = strcspn(next, "\r\n");
        snprintf(text, size, "%.*s", (int)length, next);
        next += length;
    } while (tidy(text, text + strlen(text)) == 0 && *next);
}

size_t meiro_indent(const char *text)
{
    return strspn(text, " \t");
}

const char *meiro_after_word(const char *text, const char *word)
{
    const size_t length = strlen(word);
    text += meiro_indent(text);
    if (strncasecmp(text, word, length) != 0 || (text[length] && !is_blank(text[length])))
        return NULL;
    return text + length + meiro_indent(text + length);
}

bool meiro_parse_numbers(const char *text, int32_t numbers[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text += meiro_indent(text);
        if (*text < '0' || *text > '9')
            return false;
        char *rest;
        const long number = strtol(text, &rest, 10);
        numbers[i] = number < INT32_MAX ? (int32_t)number : INT32_MAX;
        text = rest;
    }
    return *text == '\0';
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
