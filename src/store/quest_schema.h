/* How a quest is saved. */
#ifndef MEIRO_STORE_QUEST_SCHEMA_H
#define MEIRO_STORE_QUEST_SCHEMA_H

#include "store/fields.h"

/* Its state is a `quest`. */
extern const save_schema quest_schema;

#endif
