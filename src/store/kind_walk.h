/* How the plain game is saved. */
#ifndef MEIRO_STORE_KIND_WALK_H
#define MEIRO_STORE_KIND_WALK_H

#include "store/fields.h"

/* Its state is a `walk`. */
extern const save_kind kind_walk;

#endif
