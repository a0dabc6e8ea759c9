/* The quest, as the engine runs it. */
#ifndef MEIRO_ENGINE_QUEST_TYPE_H
#define MEIRO_ENGINE_QUEST_TYPE_H

#include "engine/game.h"

extern const game_type quest_type;

/* The `rules` in the score of a quest that ends now. Those of release 1.0.0 are 1. */
enum { QUEST_RULES = 2 };

/* The rank after the highest at which all five mazes have been won under these rules. */
quest_rank quest_type_open_rank(const scores *all);

#endif
