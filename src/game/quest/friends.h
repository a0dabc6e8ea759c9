/*
 * The friends: they wait until a hero gets to them, then run for the nearest goal. They block
 * nobody, and nothing hurts them. Two never overlap, at rest or at any moment of a move.
 */
#ifndef MEIRO_GAME_QUEST_FRIENDS_H
#define MEIRO_GAME_QUEST_FRIENDS_H

#include "game/quest/events.h"
#include "game/quest/state.h"

enum { QUEST_FRIEND_RADIUS = 20 }; /* in the units of QUEST_UNIT */

/* How many of this maze's friends have that fate. */
int quest_count_friends(const quest *game, quest_fate fate);

meiro_cell quest_friend_cell(const quest *game, int friend);

/* The centre of a friend: see QUEST_UNIT. */
meiro_point quest_friend_position(const quest *game, int friend);

/* Shares `count` captives among some cells: at most 25 to each. */
void friends_place(quest *game, const meiro_cell cells[], int cell_count, int count);

/* Works out the way to the goal afresh, after a wall or a door has gone. */
void friends_route(quest *game);

/* If a captive is within earshot of the hero, or `anyway`, frees all that it could walk to. */
void friends_free(quest *game, quest_events *events, int hero, bool anyway);

/* Their turn. Adds a run for each, in which every hero witnesses the beats before it is home. */
void friends_run(quest *game, quest_events *events);

/* Whether a loaded friend is inside the maze. */
bool friends_valid(const quest *game, int friend);

#endif
