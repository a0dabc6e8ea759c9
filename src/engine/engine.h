/*
 * The one way for a move to happen, with no terminal:
 *
 *     engine_do       checks a command and applies it
 *     engine_commit   stores it; once the game is over, stores its score instead
 *     engine_events   what the command caused
 *     engine_view     what a player may now know
 *
 * Several commands may share a commit, but nothing that they caused may be shown or sent before it.
 * A game has no save, and engine_commit does nothing, until its autosave is begun or opened.
 */
#ifndef MEIRO_ENGINE_ENGINE_H
#define MEIRO_ENGINE_ENGINE_H

#include "engine/autosave.h"
#include "engine/game.h"

typedef struct engine engine;

/* The player in a game for one, and the person at the keyboard in Diamond. */
enum { FIRST_PLAYER = 0 };

/* Starts a game. It takes over the setup's maze, even when it fails and returns NULL. */
engine *engine_start(const game_type *type, const game_setup *setup, const meiro_progress *progress,
                     meiro_error *error);

/* An engine with no game yet: load one by autosave_open before any other call but engine_free. */
engine *engine_new(const game_type *type, meiro_error *error);

/* A game that another process runs, as one of its players has it. */
typedef struct engine_remote {
    void *context;
    /* Does what engine_do does, and returns once `view` and `events` show the outcome. */
    bool (*send)(void *context, game_command order, const meiro_progress *progress,
                 meiro_error *error);
    const game_view *view;
    const game_events *events;
} engine_remote;

/*
 * An engine for the screens to play such a game through. It borrows `remote`, and serves only
 * engine_do, engine_events, engine_view and engine_status, for that player whichever is named.
 */
engine *engine_new_remote(const engine_remote *remote, meiro_error *error);

/* Closes the save, without a commit. Takes NULL. */
void engine_free(engine *game);

/*
 * Carries out a player's command, and replaces the events. A command that the rules turn down in
 * play, such as a step into a wall, succeeds with an event that says so. A command fails, and
 * changes nothing, if it is malformed, is not that player's to give, comes after the end, or is
 * cancelled. It also fails when memory runs out, and the events then say whether it took effect.
 */
bool engine_do(engine *game, int player, game_command order, const meiro_progress *progress,
               meiro_error *error);

/* Like engine_do, for a change to a seat at a table. `hero` is a new player's choice in a quest. */
bool engine_change_seat(engine *game, int player, seat_change change, quest_kind hero,
                        meiro_error *error);

/* The seats, for the table to fill in. They are saved with the game. */
seating *engine_seating(engine *game);

/*
 * Stores what changed. When the game is over, it puts the result into the scores and removes the
 * save. On failure the autosave's `trouble` has the cause: play on, and call it again.
 */
bool engine_commit(engine *game, const meiro_progress *progress);

/*
 * What a player in the game may know: of the last command or else the start, and of the game as it
 * now stands. Each result lasts until the next command, or the same call for another player.
 */
const game_events *engine_events(engine *game, int player);
const game_view *engine_view(engine *game, int player);

game_status engine_status(const engine *game);

autosave *engine_autosave(engine *game);

/* The game's score as it stands, with its title and time. False if it would get none. */
bool engine_score(const engine *game, score *result);

/* Whether its maze came from a file or the gallery. */
bool engine_has_source(const engine *game);

/* Where its maze, or the mask of a generated one, came from. */
const maze_source *engine_source(const engine *game);

/* What to say of a game that is over. */
game_ending engine_ending(const engine *game);

/* Writes the command line that gives the same game, with no newline. */
void engine_write_command_line(const engine *game, FILE *out);

/* One who follows every command of a game, such as its recorder. Each function may be NULL. */
typedef struct engine_observer {
    void *context;
    /* Called after each command that took effect, before it is committed. */
    void (*changed)(void *context, engine *game);
    /* Called before the score is stored. While it fails, the finished game stays in its save. */
    bool (*finishing)(void *context, engine *game, meiro_error *error);
    /* Called by engine_free. */
    void (*release)(void *context);
} engine_observer;

void engine_observe(engine *game, engine_observer observer);

/* Whether `finishing` has failed, but the save has the game to its end, so nothing is lost. */
bool engine_waits_in_save(const engine *game);

/* A list for the observer to append to, which is saved with every game in a maze. */
list *engine_recording(engine *game);

#endif
