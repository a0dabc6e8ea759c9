/* How the plain game is saved. */
#ifndef MEIRO_STORE_WALK_SCHEMA_H
#define MEIRO_STORE_WALK_SCHEMA_H

#include "store/fields.h"

/* Its state is a `walk`. */
extern const save_schema walk_schema;

#endif
