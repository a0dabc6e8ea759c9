/* Where auto-explore goes in a quest, and what stops it or a held key. `events` are the hero's. */
#ifndef MEIRO_GAME_QUEST_EXPLORE_H
#define MEIRO_GAME_QUEST_EXPLORE_H

#include "game/quest/view.h"
#include "game/travel.h"

/* Why an auto-move keeps out of a cell. */
typedef enum quest_obstacle {
    OBSTACLE_NONE,
    OBSTACLE_THING,  /* something solid is in it, or loose rock hangs there */
    OBSTACLE_THREAT, /* an attack will reach it */
    OBSTACLE_FIRE,
    OBSTACLE_NO_AIR,
    OBSTACLE_ENEMY_NEAR /* it is next to an enemy, or beneath one that would drop */
} quest_obstacle;

/* Unless `cause` is NULL, it gets the thing that is to blame, or NULL. */
quest_obstacle quest_view_obstacle(const quest_view *view, meiro_cell cell,
                                   const quest_thing **cause);

/* Whether an enemy is after the hero, or the hero's cell is unsafe. No auto-move goes on then. */
bool quest_view_in_danger(const quest_view *view);

/*
 * A travel route to the first of these that there is: an item, a shrine with a relic, or the door
 * once the key is held; an open goal, while friends follow; an unexplored opening; a goal. It does
 * the walking and not the deciding: where the only way on is past an obstacle, the route ends
 * before that. If that leaves no step, or there is nowhere to go, it returns false. `blocked` then
 * gets the cell of the obstacle, which is next to the hero, or MEIRO_NO_CELL.
 */
bool quest_explore(const quest_view *view, travel_route *route, meiro_cell *blocked);

/* The same route in full, through any obstacles. False if there is nowhere to go. */
bool quest_explore_through(const quest_view *view, travel_route *route);

/* Whether an auto-move ends after a command: at danger, and at any news but a find or a rescue. */
bool quest_stops_auto_move(const quest_view *view, const quest_events *events);

/*
 * Whether a held key stops repeating: at an enemy newly seen, heard or woken, an attack that is
 * readied, the first turn without air, or a hit. `was_hit` is quest_events_hit of the command
 * before, so that a fight stops it only once.
 */
bool quest_stops_held_key(const quest_view *view, const quest_events *events, bool was_hit);

/* The sight or sound that the hero turns to as an auto-move ends, or NULL. */
const quest_event *quest_turns_to(const quest_events *events);

#endif
