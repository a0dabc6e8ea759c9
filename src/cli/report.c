#include "cli/report.h"

#include "term/term.h"
#include "view/canvas.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

enum { METER_DELAY_MS = 400, METER_PERIOD_MS = 100, METER_WIDTH = 39 };

static struct {
    int64_t due; /* when to draw next; 0 until work has begun */
    bool shown;
} meter;

static struct {
    FILE *stream;
    char *text;
    size_t size;
} notes;

/* Writes each byte that is not part of a printable character as \xNN. */
static void put_text(FILE *out, const char *text)
{
    for (size_t left = strlen(text), length = 0; left; text += length, left -= length) {
        wchar_t character = 0;
        length = mbrtowc(&character, text, left, &(mbstate_t){0});
        if (length <= left && canvas_is_printable(character)) {
            fwrite(text, 1, length, out);
        } else {
            fprintf(out, "\\x%02x", (unsigned char)*text);
            length = 1;
        }
    }
}

static void put_line(FILE *out, const char *file, size_t line, const char *text)
{
    fputs("meiro: ", out);
    if (file) {
        put_text(out, file);
        if (line)
            fprintf(out, ":%zu", line);
        fputs(": ", out);
    }
    put_text(out, text);
    fputc('\n', out);
}

exit_status report_error(const char *file, const meiro_error *error)
{
    report_progress_end();
    put_line(stderr, file, error->line, error->cause);
    return STATUS_FAILED;
}

exit_status report_refusal(const char *format, ...)
{
    meiro_error error = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.cause, sizeof error.cause, format, arguments);
    va_end(arguments);
    return report_error(NULL, &error);
}

void report_note(const char *file, const char *text)
{
    if (!*text)
        return;
    if (!notes.stream)
        notes.stream = open_memstream(&notes.text, &notes.size);
    put_line(notes.stream ? notes.stream : stderr, file, 0, text);
}

static bool show_meter(void *context, const char *task, uint64_t done, uint64_t total)
{
    (void)context;
    const int64_t now = term_now();
    if (!meter.due)
        meter.due = isatty(STDERR_FILENO) ? now + METER_DELAY_MS : INT64_MAX;
    if (now < meter.due)
        return true;

    char text[METER_WIDTH + 1];
    if (total)
        snprintf(text, sizeof text, "meiro: %s %d%%", task, (int)(done * 100 / total));
    else
        snprintf(text, sizeof text, "meiro: %s", task);
    fprintf(stderr, "%-*s\r", METER_WIDTH, text);
    fflush(stderr);
    meter.due = now + METER_PERIOD_MS;
    meter.shown = true;
    return true;
}

const meiro_progress *report_progress(void)
{
    static const meiro_progress progress = {show_meter, NULL};
    return &progress;
}

void report_progress_end(void)
{
    if (!meter.shown)
        return;
    fprintf(stderr, "%*s\r", METER_WIDTH, "");
    fflush(stderr);
    meter.shown = false;
}

exit_status report_finish(exit_status status)
{
    report_progress_end();
    if (status != STATUS_FAILED && (fflush(stdout) == EOF || ferror(stdout)))
        status = report_refusal("standard output: %s", strerror(errno));
    if (notes.stream && fclose(notes.stream) == 0 && status != STATUS_FAILED)
        fputs(notes.text, stderr);
    free(notes.text);
    return status;
}
