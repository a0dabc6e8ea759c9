/* How a quest is saved. */
#ifndef MEIRO_STORE_KIND_QUEST_H
#define MEIRO_STORE_KIND_QUEST_H

#include "store/fields.h"

/* Its state is a `quest`. */
extern const save_kind kind_quest;

#endif
