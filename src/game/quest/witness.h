/* Who may know of what a command caused. */
#ifndef MEIRO_GAME_QUEST_WITNESS_H
#define MEIRO_GAME_QUEST_WITNESS_H

#include "game/quest/events.h"
#include "game/quest/state.h"

/*
 * Completes a command's events, so that each can be told by itself and names its witnesses. Things
 * lose their indexes, which would give away how many are hidden.
 */
void witness_events(const quest *game, quest_events *events);

#endif
