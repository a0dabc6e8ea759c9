/*
 * Whether this process plays for a guest, and what a guest may have. All guests share one Unix
 * user, so `meiro guest` puts the name in the environment, which the guest cannot change.
 */
#ifndef MEIRO_STORE_GUEST_H
#define MEIRO_STORE_GUEST_H

#include "core/maze.h"

#define GUEST_VARIABLE "MEIRO_GUEST"

enum { GUEST_NAME_SIZE = 17 };

/* man/meiro-guest.6 states these limits. */
enum {
    GUEST_MAX_NAMES = 1000,
    GUEST_MAX_ALL_SESSIONS = 250,
    GUEST_MAX_SESSIONS = 3, /* of one guest */
    GUEST_IDLE_SECONDS = 15 * 60,
    GUEST_MAX_SCREEN_SIDE = 400,
    GUEST_MAX_CELLS = 32 * 32 * 32,
    GUEST_MAX_SAVES = 10,
    GUEST_MAX_FILE_BYTES = 4 << 20,
    GUEST_MAX_REPLAY_BYTES = 1 << 20 /* in all, besides the newest replay */
};

/* The guest's name, which guest_name_is_valid accepts, or NULL for an ordinary user. */
const char *guest_name(void);

/* An ASCII letter and then letters, digits, '-' or '_', so it is safe on a screen and in a path. */
bool guest_name_is_valid(const char *name);

/* guest_name_is_valid, which states the rule if it fails. */
bool guest_name_check(const char *name, meiro_error *error);

/* Fails if this is a guest who has too many saves, or for whom a maze of `size` is too large. */
bool guest_may_start_game(meiro_point size, meiro_error *error);

#endif
