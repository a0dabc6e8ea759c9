/* How a race is saved. */
#ifndef MEIRO_STORE_RACE_SCHEMA_H
#define MEIRO_STORE_RACE_SCHEMA_H

#include "store/fields.h"

/* Its state is a `race`. */
extern const save_schema race_schema;

#endif
