/*
 * The editor's history. A change is two numbers: a place, and the bits that differ there between
 * before and after. Making a change twice therefore takes it back, so one piece of code serves
 * doing, undoing and redoing. Saves hold these numbers, so their meaning never changes.
 */
#ifndef MEIRO_GAME_EDIT_HISTORY_H
#define MEIRO_GAME_EDIT_HISTORY_H

#include "game/edit/state.h"

enum { HISTORY_CHANGE_ITEMS = 2 };

/* The changes that a command means to make. The maze stays as it is until history_commit. */
typedef struct plan {
    const meiro_maze *maze;
    list changes;
    bool out_of_memory;
} plan;

/* Each face is planned at most once, from either side, and so is each cell's mark. */
void plan_wall(plan *planned, meiro_cell cell, meiro_dir dir, meiro_wall wall);
void plan_mark(plan *planned, meiro_cell cell, char mark);
void plan_title(plan *planned, const char *title);

/* This comes last, after whatever it would cut off has been made plain rock. */
void plan_size(plan *planned, meiro_point size);

/* Carries a plan out, in place of all that could be redone. An empty one changes nothing. */
bool history_commit(edit *state, const plan *planned, bool joined, const meiro_progress *progress,
                    meiro_error *error);

/* These put the cursor where the command was given. */
bool history_undo(edit *state, const meiro_progress *progress, meiro_error *error);
bool history_redo(edit *state, const meiro_progress *progress, meiro_error *error);

#endif
