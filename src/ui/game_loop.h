/* The life of every saved game on the screen: start or resume, play, store, and on to the next. */
#ifndef MEIRO_UI_GAME_LOOP_H
#define MEIRO_UI_GAME_LOOP_H

#include "engine/engine.h"
#include "ui/ui.h"

/*
 * One game's screen. It plays until `leaving` is set or the player asks for a new game, and returns
 * that game or NULL.
 */
typedef engine *game_screen(ui *app, engine *game);

/* engine_start with a progress bar. If it fails, it tells the player why under that title. */
engine *game_loop_start(ui *app, const screen *under, const game_type *type,
                        const game_setup *setup, const char *failure);

/* Plays and frees a new game, and each one that follows it. Takes NULL. */
void game_loop_play(ui *app, engine *game, game_screen *play);

/* The same for a save. False if it could not be opened, which the player has been told. */
bool game_loop_resume(ui *app, const game_type *type, const char *path, game_screen *play);

/* Tries again to store the results of finished games that could not be stored when they ended. */
void game_loop_retry_results(ui *app);

/* Tries a last time before the program ends. A result that is lost sets `unsaved`. */
void game_loop_end(ui *app);

#endif
