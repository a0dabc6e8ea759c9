/*
 * Turns what a player knows after each command into a recording of what changed. It only ever adds
 * to the end of its list, so saving that is cheap.
 */
#ifndef MEIRO_REPLAY_RECORDER_H
#define MEIRO_REPLAY_RECORDER_H

#include "game/pose.h"
#include "replay/codes.h"
#include "replay/encode.h"
#include "replay/layout.h"

/* A recording that has reached this size takes no more frames. */
enum { RECORDER_MAX_BYTES = 256 << 20 };

/* What a player knows at one moment. All is borrowed. */
typedef struct replay_moment {
    const void *state;  /* the layout's struct */
    bool state_changed; /* false spares comparing it with the one of the frame before */

    /* These are of a game in a maze. Otherwise `known` is NULL. */
    const known_map *known;
    int maze_number; /* changes when the maze is another one */
    pose player;
    uint32_t steps;
} replay_moment;

/* The fields are private. All zeros is a recorder that has not started. */
typedef struct recorder {
    const replay_layout *layout;
    encoder out;
    bool resumed; /* the names and values of the earlier frames are not known here */

    /* What someone who plays the recording knows at its end. */
    const char *names[REPLAY_MAX_NAMES];
    size_t name_count;
    size_t *field_names; /* 1 + the number of each field's name, or 0 while it has none */
    int64_t *values;     /* of each row of each field */
    meiro_maze *maze;    /* a copy, unless the layout has a fixed maze */
    int maze_number;
    size_t changes; /* how many of the known map's are recorded */
    pose player;
    uint32_t steps;
} recorder;

/*
 * Starts a recording at `now` if the list is empty, and otherwise goes on with the one that is in
 * it, which ends at `now`. A fixed maze is left out: see replay_file_make. False when out of
 * memory. Free the recorder whether this succeeds or not.
 */
bool recorder_start(recorder *writing, const replay_layout *layout, list *recording,
                    const replay_moment *now);

/* Adds a frame. Once memory has run out, it adds no more, and the recording stays whole. */
void recorder_add(recorder *writing, const replay_moment *now);

/* Drops the frames so far, for a reader who has them already. Later ones still rest on them. */
void recorder_clear(recorder *writing);

/* Leaves the list as it is, and the recorder all zeros. */
void recorder_free(recorder *writing);

#endif
