/* The quest, as the engine runs it. */
#ifndef MEIRO_ENGINE_QUEST_TYPE_H
#define MEIRO_ENGINE_QUEST_TYPE_H

#include "engine/game.h"

extern const game_type quest_type;

/* "Friends rescued: 3 of 5". */
phrase quest_type_rescues(const quest_view *view);

#endif
