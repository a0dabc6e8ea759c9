/*
 * The lines of a file that are no part of its maze. They are kept as one text, in which a form feed
 * moves on to the next place in the drawn form: place 2z is above the line "level z", place 2z + 1
 * is between that line and its drawing, and all later places are under the last drawing.
 */
#ifndef MEIRO_FORMAT_NOTES_H
#define MEIRO_FORMAT_NOTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is no notes. The owner frees `text`. */
typedef struct meiro_notes {
    char *text;
    size_t length, capacity;
    int32_t place;      /* where the next note goes */
    int32_t text_place; /* where `text` ends */
    bool out_of_memory;
} meiro_notes;

/* Adds a line, under a blank one if `after_blank` is set. */
void meiro_notes_add(meiro_notes *notes, const char *line, size_t length, bool after_blank);

/* Moves on to a later place. With `after_blank`, notes at the present one end in a blank line. */
void meiro_notes_move(meiro_notes *notes, int32_t place, bool after_blank);

#endif
