/* Keeps the open game, or the editor's work, saved: ui_next stores it before every frame. */
#ifndef MEIRO_UI_SESSION_H
#define MEIRO_UI_SESSION_H

#include "engine/engine.h"
#include "ui/ui.h"

typedef struct session {
    autosave *saving;
    engine *game; /* which `saving` belongs to; NULL for the editor */

    /* These start as zeros. */
    int64_t last_input, next_try;
} session;

/* Starts to save something new. */
void session_begin(ui *app, session *open);

/* Loads a save, offering to take it over if it is in use. If it fails, it tells the player why. */
bool session_resume(ui *app, session *open, const char *path);

/* Tells the player why the save at that absolute path cannot be opened. */
void session_refuse(ui *app, const char *path, const char *cause);

/* Stores what changed in the open session, at once. False if that failed. */
bool session_store(ui *app);

/*
 * Stores the open session a last time, and ends it. It lets go of the save, unless the game is over
 * and its result is stored nowhere yet: then engine_commit can try again.
 */
void session_close(ui *app);

/* Ends the open session and removes its save, with no score. */
void session_discard(ui *app);

#endif
