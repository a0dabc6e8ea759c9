/* Records a game as the engine runs it. The recording is the engine's list, and so in its save. */
#ifndef MEIRO_REPLAY_RECORDING_H
#define MEIRO_REPLAY_RECORDING_H

#include "engine/engine.h"
#include "replay/file.h"

/*
 * Follows a game that has just been started or loaded, until the engine is freed. If the game has
 * a save, its replay goes into the archive before that save is removed.
 */
bool recording_follow(engine *game, meiro_error *error);

/* The replay of a followed game so far. Free the file whether this succeeds or not. */
bool recording_file(engine *game, replay_file *file, meiro_error *error);

#endif
