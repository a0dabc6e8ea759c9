/* The title line of the drawn form. Bytes that a line cannot hold or show are written \xNN. */
#ifndef MEIRO_FORMAT_TITLE_H
#define MEIRO_FORMAT_TITLE_H

#include "format/output.h"

/* Takes the text after the word "title". Adds a notice if it is too long or is not UTF-8. */
void meiro_title_read(const char *text, char title[MEIRO_TITLE_SIZE], meiro_notice *notice);

/* The bytes of the character that `text` starts with, or 0 if it is not safe to print. */
size_t meiro_printable_length(const char *text);

/* Writes that many bytes of `text` or, for a `length` of 0, its first byte as \xNN. */
bool meiro_write_character(meiro_output *out, const char *text, size_t length);

/* Writes the whole line, or nothing for a maze with no title. */
bool meiro_title_write(meiro_output *out);

#endif
