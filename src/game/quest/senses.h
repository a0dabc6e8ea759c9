/* What the heroes of a quest see and hear. For the rules: a player gets it through view.h. */
#ifndef MEIRO_GAME_QUEST_SENSES_H
#define MEIRO_GAME_QUEST_SENSES_H

#include "game/quest/events.h"
#include "game/quest/state.h"

/* Whether a thing belongs on the map: an enemy while a hero sees it, all else on a seen cell. */
bool quest_knows(const quest *game, int thing);

/* Whether the hero hears the thing, and by way of which face of its cell. */
bool quest_hears(const quest *game, int hero, const quest_thing *thing, meiro_dir *face);

/* Tells of whatever has come into view or earshot. */
void senses_notice(quest *game, quest_events *events);

/* Whether the hero stands in a shrine, and so has a puzzle. */
bool quest_in_shrine(const quest *game, int hero);

/* Where an arrow of the hero's would come down, and what would stop it there, or QUEST_NOBODY. */
int quest_aim(const quest *game, int hero, meiro_dir dir, meiro_cell *landing);

#endif
