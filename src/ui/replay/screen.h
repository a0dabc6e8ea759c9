/* Watching a replay: playing, pausing, stepping and jumping. */
#ifndef MEIRO_UI_REPLAY_SCREEN_H
#define MEIRO_UI_REPLAY_SCREEN_H

#include "engine/engine.h"
#include "replay/games.h"
#include "ui/ui.h"

/* For `from_end`: play it from its start. */
#define REPLAY_WHOLE SIZE_MAX

/*
 * Shows a replay until it is closed or `leaving` is set. Unless `from_end` is REPLAY_WHOLE, it
 * opens paused, that many moves before the end. `path` is where it is kept, or NULL.
 */
void replay_screen(ui *app, replay *opened, const char *path, size_t from_end);

/* The same for a game that recording_follow follows. A failure is told over `under`. */
void replay_screen_of_game(ui *app, const screen *under, engine *game, size_t from_end);

#endif
