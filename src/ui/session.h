/* The game being played and its save. While one is open, ui_next stores it before every frame. */
#ifndef MEIRO_UI_SESSION_H
#define MEIRO_UI_SESSION_H

#include "store/save.h"
#include "ui/ui.h"

/* Fills in the title and the progress that the title menu shows. */
typedef void session_labeller(const void *state, save_label *label);

typedef struct session {
    const save_schema *kind;
    session_labeller *labeller;
    void *state;

    /* These start as zeros. */
    save *save;
    save_label label;
    meiro_error trouble; /* why the game is not saving; the cause is empty while it is */
    int64_t last_input, next_try;
} session;

/* Starts to save a new game. Its title goes into the file's name. */
void session_begin(ui *app, session *game);

/* Loads a save into the state, offering to take it over if it is in use. It says why it fails. */
bool session_resume(ui *app, session *game, const char *path);

/* Tells the player why the save at that absolute path cannot be opened. */
void session_refuse(ui *app, const char *path, const char *cause);

/* Stores the game a last time and lets go of it. Does nothing after the next two. */
void session_close(ui *app, session *game);

/* The game is over: its result, with the title and time filled in here, goes to the scores. */
void session_finish(ui *app, session *game, score *result);

/* The game is not worth keeping. */
void session_discard(ui *app, session *game);

/* Stores what changed. */
void session_store(ui *app, session *game);

#endif
