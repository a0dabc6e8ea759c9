/* The editor's state: a maze, a cursor, and the history that undo and redo move through. */
#ifndef MEIRO_GAME_EDIT_STATE_H
#define MEIRO_GAME_EDIT_STATE_H

#include "game/list.h"
#include "game/pose.h"

typedef struct edit {
    meiro_maze *maze;
    pose cursor;
    list history;    /* see game/edit/history.h */
    size_t done;     /* this much of the history is in effect; the rest can be redone */
    int64_t written; /* `done` when the file was last read or written, or EDIT_UNREACHABLE */
    list touched;    /* the cells that changed, for the store, which empties it */
} edit;

/* No undo or redo leads back to what the file holds. */
enum { EDIT_UNREACHABLE = -1 };

#endif
