/* Auto-explore in a quest. */
#ifndef MEIRO_GAME_QUEST_EXPLORE_H
#define MEIRO_GAME_QUEST_EXPLORE_H

#include "game/quest/quest.h"
#include "game/travel.h"

/*
 * A travel route to the first of these that there is: the key, its door or an item in sight; once
 * nobody is captive, the next step of the way that friends are running, or else an open goal; any
 * other item or unexplored opening; the goal. False if there is none.
 */
bool quest_explore(quest *game, int hero, travel_route *route);

#endif
