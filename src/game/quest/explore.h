/* Where auto-explore goes in a quest, and what stops it or a held key. `events` are the hero's. */
#ifndef MEIRO_GAME_QUEST_EXPLORE_H
#define MEIRO_GAME_QUEST_EXPLORE_H

#include "game/quest/events.h"
#include "game/quest/view.h"
#include "game/travel.h"

/*
 * A travel route to the first of these that there is: the key, its door or an item in sight; once
 * nobody is captive, the next step of the way that friends are running, or else an open goal; any
 * other item or unexplored opening; the goal. False if there is none.
 */
bool quest_explore(const quest_view *view, travel_route *route);

/* Whether an event is worth stopping for: any but picking something up, and friends getting home.
 */
bool quest_event_is_news(const quest_event *event);

/* Whether an auto-move ends after a command: at danger, and at news. */
bool quest_stops_auto_move(const quest_view *view, const quest_events *events);

/*
 * Whether a held key stops repeating: at an enemy newly seen or heard, a wind-up, or a hit.
 * `was_hit` is quest_events_hit of the command before, so that a fight stops it only once.
 */
bool quest_stops_held_key(const quest_view *view, const quest_events *events, bool was_hit);

/* The sight or sound that the hero turns to as an auto-move ends, or NULL. */
const quest_event *quest_turns_to(const quest_events *events);

#endif
