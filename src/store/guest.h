/*
 * Whether this process plays for a guest, and what a guest may have. All guests share one Unix
 * user, so `meiro guest` puts the name in the environment, which the guest cannot change.
 */
#ifndef MEIRO_STORE_GUEST_H
#define MEIRO_STORE_GUEST_H

#include <stdbool.h>

#define GUEST_VARIABLE "MEIRO_GUEST"

enum { GUEST_NAME_SIZE = 17 };

/* The guest's name, which guest_name_is_valid accepts, or NULL for an ordinary user. */
const char *guest_name(void);

/* An ASCII letter and then letters, digits, '-' or '_', so it is safe on a screen and in a path. */
bool guest_name_is_valid(const char *name);

#endif
