/* How the Diamond game, and a shrine within another game, are saved. */
#ifndef MEIRO_STORE_DIAMOND_SCHEMA_H
#define MEIRO_STORE_DIAMOND_SCHEMA_H

#include "game/diamond/shrine.h"
#include "store/fields.h"

/* Its state is a `diamond_game`. */
extern const save_schema diamond_schema;

/*
 * Describes a shrine, and the moves made in it, as the group `name`. It must have come from
 * shrine_make, or be loading: skip this call while there is no shrine.
 */
void fields_shrine(fields *io, const char *name, shrine *puzzle);

#endif
