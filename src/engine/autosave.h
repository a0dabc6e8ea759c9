/* A state in memory, its save, and whether saving works. Games and the editor both use it. */
#ifndef MEIRO_ENGINE_AUTOSAVE_H
#define MEIRO_ENGINE_AUTOSAVE_H

#include "store/save.h"

/* Fills in the title and the progress that the title menu shows. */
typedef void autosave_labeller(const void *state, save_label *label);

typedef struct autosave {
    const save_schema *schema;
    autosave_labeller *labeller;
    void *state;

    /* These start as zeros. */
    bool open;           /* from autosave_begin or autosave_open until the save is let go */
    save *save;          /* NULL while it is open only for lack of memory */
    save_label label;    /* the owner adds to its `play_ms` */
    meiro_error trouble; /* why the last attempt to store failed; an empty cause if it did not */
} autosave;

/* Starts to save a new state. The first commit makes the file. */
void autosave_begin(autosave *saving);

/* Loads a save into the state. See save_open. */
save_status autosave_open(autosave *saving, const char *path, const meiro_progress *progress,
                          meiro_error *error);

/* Stores what changed, or sets `trouble`. Does nothing unless the save is open. */
bool autosave_commit(autosave *saving, const meiro_progress *progress);

/*
 * Puts `result` into the scores, with the label's title and time, and removes the save. If that
 * fails it sets `trouble`, and may be called again; autosave_commit may not.
 */
bool autosave_finish(autosave *saving, score *result);

/* Removes the save, with no score. */
void autosave_discard(autosave *saving);

/* Lets go of the save without storing anything more. Does nothing unless it is open. */
void autosave_close(autosave *saving);

#endif
