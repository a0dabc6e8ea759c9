/*
 * A file as a stream of lines, in constant memory. Line ends, a byte-order mark, no-break spaces
 * and trailing blanks are dealt with here, so that no reader sees them.
 */
#ifndef MEIRO_FORMAT_INPUT_H
#define MEIRO_FORMAT_INPUT_H

#include "format/format.h"
#include "format/notes.h"
#include "format/text.h"

/* Twice what the widest maze takes as CSV with every cell in quotes. */
enum { MEIRO_MAX_LINE = 1 << 18 };

enum { MEIRO_MOST_AHEAD = 128 };

typedef struct meiro_line {
    char *text;
    size_t length;
    size_t bytes;    /* that it took in the file */
    bool terminated; /* it had a line end */
} meiro_line;

typedef struct meiro_input {
    const char *text; /* the current line, valid until the next one is read */
    size_t length;
    size_t line;      /* its number, from 1 */
    bool after_blank; /* the line above it is blank */
    bool failed;      /* *error is set, and stays as it is */

    meiro_line current;
    bool kept;                          /* current.text is a copy, which the input frees */
    meiro_line ahead[MEIRO_MOST_AHEAD]; /* a ring of copies of the lines that were looked at */
    size_t first_ahead, ahead_count;

    char *buffer; /* what has been read and not yet handed out lies from `start` to `end` */
    size_t start, end;
    bool at_end_of_file, unread;
    char newline;
    uint64_t done, total, skipped;

    meiro_notes notes; /* closing the input frees their text, unless it has been set to NULL */

    const char *wall; /* what the caller says is wall, or NULL */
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

/*
 * The line `distance` below the current one, without moving on. NULL past the end of the file or
 * MEIRO_MOST_AHEAD. It is valid until the input moves past it. This may move in->text.
 */
meiro_line *meiro_input_line_ahead(meiro_input *in, size_t distance);

/* The text of meiro_input_line_ahead, which is empty where there is no such line. */
const char *meiro_input_ahead(meiro_input *in, size_t distance);

/* meiro_input_ahead for the line after *distance, passing a few blank ones. Updates *distance. */
const char *meiro_input_below(meiro_input *in, size_t *distance);

/* For a file that is not text: copies up to `most` bytes. Returns 0 at the end and on failure. */
size_t meiro_input_read_bytes(meiro_input *in, void *bytes, size_t most);

/* meiro_fail, unless the input has failed already: the first error is kept. */
bool meiro_input_fail(meiro_input *in, size_t line, const char *format, ...) MEIRO_PRINTF(3, 4);
bool meiro_input_fail_memory(meiro_input *in);

/* The array, with room for more than `count` items. NULL on failure, and the array stays as it was.
 */
void *meiro_input_grow(meiro_input *in, void *array, size_t *capacity, size_t count,
                       size_t item_size);

/* Fails on a character that does not belong, naming it in a way that is safe to print. */
bool meiro_input_reject(meiro_input *in, size_t line, size_t column, char found,
                        const char *expected);

/* meiro_size_check, blaming the current line. */
bool meiro_input_check_size(meiro_input *in, meiro_point size);

#endif
