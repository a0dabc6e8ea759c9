/* The replays of the user's latest finished games, in the folder `replays` beside the saves. */
#ifndef MEIRO_REPLAY_ARCHIVE_H
#define MEIRO_REPLAY_ARCHIVE_H

#include "replay/file.h"

#include <limits.h>

/* The newest replay stays whatever its size, and so many more as fit in ARCHIVE_MAX_BYTES. */
enum { ARCHIVE_MAX_FILES = 100, ARCHIVE_MAX_BYTES = 64 << 20 };

/*
 * Writes a replay to the disk, sets `path`, and then removes the oldest that are past the limits.
 * Files that have other names than it gives are left alone.
 */
bool archive_add(replay_file *file, char path[PATH_MAX], meiro_error *error);

/* Sets `path` to the newest replay. Fails if there is none. */
bool archive_latest(char path[PATH_MAX], meiro_error *error);

#endif
