/* The turn of all that is not a hero or a friend: each does as its quest_behaviour says. */
#ifndef MEIRO_GAME_QUEST_ENEMIES_H
#define MEIRO_GAME_QUEST_ENEMIES_H

#include "game/quest/events.h"
#include "game/quest/state.h"

void enemies_act(quest *game, quest_events *events);

#endif
