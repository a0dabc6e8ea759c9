/* What the heroes see and hear, and what they remember of it. */
#ifndef MEIRO_GAME_QUEST_MEMORY_H
#define MEIRO_GAME_QUEST_MEMORY_H

#include "game/quest/state.h"

/* The turns out of sight after which an enemy is news again. */
enum { MEMORY_FORGETTING = 12 };

/*
 * Brings the known map and the memory up to date with what is in sight. Unless `events` is NULL,
 * it also tells of what has come into view or earshot. A pursuer is not new at each corner.
 */
void memory_update(quest *game, quest_events *events);

/* Fills an empty memory with the items and fixtures of the seen cells, and what is in sight. */
void memory_recall_seen_cells(quest *game);

/* Uses up a map: the walls, items and fixtures of one level become known. */
void memory_read_map(quest *game, int hero, quest_events *events);

/* Whether the hero knows of the thing without sight of it: by a relic, or by its attack. */
bool memory_senses(const quest_world *world, int hero, const quest_thing *thing);

/* Whether the hero hears that thing without seeing it, and then by way of which face. */
bool memory_hears(const quest_world *world, int hero, int index, meiro_dir *face);

#endif
