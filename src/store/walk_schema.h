/* How the plain game is saved. */
#ifndef MEIRO_STORE_WALK_SCHEMA_H
#define MEIRO_STORE_WALK_SCHEMA_H

#include "game/walk.h"
#include "store/fields.h"

/* Its state is a `walk`. */
extern const save_schema walk_schema;

/* All of a walk but its maze, which must be in place, and that maze's recipe. */
void walk_describe_progress(fields *io, walk *game);

#endif
