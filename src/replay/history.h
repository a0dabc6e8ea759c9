/* The latest changes that playing a recording has made, kept so that going back is quick. */
#ifndef MEIRO_REPLAY_HISTORY_H
#define MEIRO_REPLAY_HISTORY_H

#include "game/pose.h"

enum { HISTORY_FRAMES = 1 << 14, HISTORY_CHANGES = 1 << 17 };

/* Where playing stands after a frame, besides what history_set changes. */
typedef struct replay_position {
    size_t frame;
    size_t offset; /* of the next frame's first byte */
    size_t name_count;
    size_t maze_number; /* counts the mazes, and the sittings too where each has its own copy */
    pose player;
    uint32_t steps;
} replay_position;

/* All zeros is empty. Both arrays are rings, in which the oldest entries are overwritten. */
typedef struct history {
    struct {
        replay_position position;
        size_t change_count;
    } frames[HISTORY_FRAMES];
    struct {
        void *place;
        int64_t before;
        size_t size;
    } changes[HISTORY_CHANGES];
    size_t change_count;
    size_t first_frame;  /* no earlier one can be gone back to */
    size_t first_change; /* no earlier one is still in the ring */
} history;

/* The next three also take NULL, for a playback that never goes back. */

/* Notes a position that is about to be left for the next frame. */
void history_leave(history *past, const replay_position *position);

/* Sets a value of that size, as replay_value_set does, and notes what it was. */
void history_set(history *past, void *place, size_t size, int64_t value);

/* Notes that `frame` has made a change that cannot be taken back. */
void history_cut(history *past, size_t frame);

/* Takes back the changes since an earlier frame. False, changing nothing, if it is too far back. */
bool history_return(history *past, size_t frame, replay_position *position);

#endif
