/*
 * A file as a stream of lines, in constant memory. Line ends, a byte-order mark, no-break spaces
 * and trailing blanks are dealt with here, so that no reader sees them.
 */
#ifndef MEIRO_FORMAT_INPUT_H
#define MEIRO_FORMAT_INPUT_H

#include "format/format.h"
#include "format/notes.h"

/* Twice what the widest maze takes as CSV with every cell in quotes. */
enum { MEIRO_MAX_LINE = 1 << 18 };

typedef struct meiro_input {
    const char *text; /* the current line, valid until the next one is read */
    size_t length;
    size_t line;      /* its number, from 1 */
    bool terminated;  /* it had a line end */
    bool after_blank; /* the line above it is blank */
    bool failed;      /* *error is set, and stays as it is */

    char *buffer; /* what has been read and not yet handed out lies from `start` to `end` */
    size_t start, end;
    bool at_end_of_file, unread;
    char newline;
    uint64_t done, total, skipped;

    meiro_notes notes; /* closing the input frees their text, unless it has been set to NULL */

    FILE *file;
    const meiro_progress *progress;
    meiro_notice *notice;
    meiro_error *error;
} meiro_input;

/* Fills the buffer for the first time. Close the input whatever this returns. */
bool meiro_input_open(meiro_input *in, FILE *file, meiro_notice *notice,
                      const meiro_progress *progress, meiro_error *error);
void meiro_input_close(meiro_input *in);

/* Moves to the next line. False at the end of the file and after any failure. */
bool meiro_input_next(meiro_input *in);

/* Makes the next meiro_input_next give the current line again. */
void meiro_input_unread(meiro_input *in);

/* Counts the current line as no part of the maze. Fails past a limit, which ends endless input. */
bool meiro_input_skip(meiro_input *in);

/* meiro_input_skip, keeping the line as a note unless it is blank. */
bool meiro_input_note(meiro_input *in);

/* meiro_input_next, skipping blank lines. */
bool meiro_input_next_nonblank(meiro_input *in);

/* Copies the start of the next line that is not blank, if it is in the buffer, without moving on.
 */
void meiro_input_peek(const meiro_input *in, char *text, size_t size);

/* The number of spaces and tabs that `text` starts with. */
size_t meiro_indent(const char *text);

/* What follows `word`, less blanks, if that is the first word of `text` in any case; or NULL. */
const char *meiro_after_word(const char *text, const char *word);

/* Whether `text` is just `count` numbers between blanks. Huge ones come out as INT32_MAX. */
bool meiro_parse_numbers(const char *text, int32_t numbers[], size_t count);

/* meiro_fail, unless the input has failed already: the first error is kept. */
bool meiro_input_fail(meiro_input *in, size_t line, const char *format, ...) MEIRO_PRINTF(3, 4);

/* Fails on a character that does not belong, naming it in a way that is safe to print. */
bool meiro_input_reject(meiro_input *in, size_t line, size_t column, char found,
                        const char *expected);

/* meiro_size_check, blaming the current line. */
bool meiro_input_check_size(meiro_input *in, meiro_point size);

#endif
