/* Writes a maze's notes, whose text format/notes.h describes, into the drawn form. */
#ifndef MEIRO_FORMAT_NOTES_WRITE_H
#define MEIRO_FORMAT_NOTES_WRITE_H

#include "format/output.h"

/*
 * Writes the notes that *rest begins with, which are those of `place`, and moves *rest past them.
 * A line that would not be read back as a note gets a '#' in front.
 */
bool meiro_notes_write(meiro_output *out, const char **rest, int32_t place);

/* Whether `rest` begins with a note, rather than with the next place or the end. */
static inline bool meiro_notes_here(const char *rest)
{
    return *rest && *rest != '\f';
}

#endif
