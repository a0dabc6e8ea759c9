/*
 * Tells a key that is held down from one that is pressed again. A terminal reports no release, only
 * the same key over and over. So a key counts as pressed if there is a pause both before it and
 * after it. The first repeat of a held key has one before it, and so has a bunch of repeats that
 * the link delayed, but neither has one after it.
 */
#ifndef MEIRO_TERM_HELD_KEY_H
#define MEIRO_TERM_HELD_KEY_H

#include "config/keys.h"

/* Keyboards repeat every 25 to 90 ms by default. The rest allows for an uneven link. */
enum { HELD_KEY_PAUSE_MS = 150 };

/* All zeros to begin with. Times are in milliseconds. */
typedef struct held_key {
    keycode key; /* the last to arrive */
    int64_t arrived;
    bool blocked;   /* `key` is ignored for as long as it repeats */
    bool paused;    /* while blocked: a pause has followed `arrived` */
    bool postponed; /* `key` came after a pause, and counts if another follows */
} held_key;

/* Ignores the last key from now on, until it is pressed afresh or another key is. */
void held_key_block(held_key *held);

/*
 * Notes a key, and returns whether it counts now. If a postponed key counts after all, that is put
 * in `earlier`, which is otherwise KEYCODE_NONE.
 */
bool held_key_admit(held_key *held, keycode key, int64_t now, keycode *earlier);

/* When held_key_expire is due if no key arrives, or INT64_MAX. */
int64_t held_key_deadline(const held_key *held);

/* Notes a pause. Returns the postponed key, which now counts, or KEYCODE_NONE. */
keycode held_key_expire(held_key *held);

#endif
