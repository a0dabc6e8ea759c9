/*
 * Plays a recording: gives what the player knew at any frame. It knows no rules, and trusts none
 * of the bytes.
 */
#ifndef MEIRO_REPLAY_PLAYBACK_H
#define MEIRO_REPLAY_PLAYBACK_H

#include "replay/codes.h"
#include "replay/decode.h"
#include "replay/history.h"
#include "replay/layout.h"

typedef struct playback {
    const replay_layout *layout;
    size_t last_frame; /* frame 0 is the start, and each command made one more */

    /* The frame on show. Read these afresh after each seek. */
    replay_position at;
    void *state;      /* the layout's struct */
    meiro_maze *maze; /* NULL in a game that has none */
    known_map known;  /* it lists no changes, but for each newly seen cell of a live one */

    /* The rest is private. */
    const uint8_t *bytes;
    size_t size;
    void *defaults;
    struct playback_name *names;
    history *past; /* NULL in a live one */
    size_t restarts;
} playback;

/*
 * Checks a whole recording, which it borrows, and leaves its last frame on show. Free the playback
 * whether this succeeds or not.
 */
bool playback_open(playback *playing, const replay_layout *layout, const uint8_t *bytes,
                   size_t size, const meiro_progress *progress, meiro_error *error);

/*
 * Starts a live playback, of a recording that is still being made and that holds no maze. It takes
 * over `maze`, which may be NULL, and never replaces it. It cannot seek. Free it in any case.
 */
bool playback_open_live(playback *playing, const replay_layout *layout, meiro_maze *maze,
                        meiro_error *error);

/* Plays the rest of `in`, which is whole frames, in a live playback. */
bool playback_add(playback *playing, decoder *in);

/* Shows a frame, or else the last. It fails only for lack of memory; show nothing after that. */
bool playback_seek(playback *playing, size_t frame, meiro_error *error);

/* Also takes one that is all zeros. */
void playback_free(playback *playing);

#endif
