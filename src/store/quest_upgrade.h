/* Loading the quests that release 1.0.0 saved, to go on from the same position by today's rules. */
#ifndef MEIRO_STORE_QUEST_UPGRADE_H
#define MEIRO_STORE_QUEST_UPGRADE_H

#include "game/quest/state.h"
#include "store/fields.h"

/* Loads the rest of a game whose maze, progress and counts are loaded, and restores it. */
void quest_upgrade_from_1(fields *io, quest *game);

#endif
