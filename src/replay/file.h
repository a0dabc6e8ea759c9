/* A replay file: a recording, with a label before it and a checksum after. */
#ifndef MEIRO_REPLAY_FILE_H
#define MEIRO_REPLAY_FILE_H

#include "core/maze.h"
#include "game/list.h"

#include <stdio.h>

enum { REPLAY_VERSION = 1, REPLAY_GAME_SIZE = 32 };

/* The texts are any bytes, so not safe to print as they are. */
typedef struct replay_label {
    char game[REPLAY_GAME_SIZE]; /* that of a replay_layout */
    char title[MEIRO_TITLE_SIZE];
    char outcome[MEIRO_TITLE_SIZE]; /* empty if the game was not over */
} replay_label;

/* A whole file, in memory. */
typedef struct replay_file {
    uint8_t *bytes;
    size_t size;
    uint64_t checksum;
    replay_label label;
    const uint8_t *recording; /* within `bytes`, for playback_open */
    size_t recording_size;
} replay_file;

/*
 * Makes the file of a recorder's list. A layout's fixed maze, which the list leaves out because
 * the save has it already, goes in `fixed_maze`; otherwise that is NULL. Free the file whether this
 * succeeds or not.
 */
bool replay_file_make(replay_file *file, const replay_label *label, const meiro_maze *fixed_maze,
                      const list *recording, meiro_error *error);

/* Checks all but the recording's own records. Free the file whether this succeeds or not. */
bool replay_file_read(replay_file *file, FILE *in, meiro_error *error);

/* Replaces what is at `path`, whole or not at all. */
bool replay_file_write(replay_file *file, const char *path, meiro_error *error);

/* Also takes one that is all zeros, and leaves one. */
void replay_file_free(replay_file *file);

/* The checksum that ends a file, of all the bytes before it: 64-bit FNV-1a. */
uint64_t replay_checksum(const uint8_t *bytes, size_t size);

#endif
