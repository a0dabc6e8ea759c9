/* How creatures choose their intents. Nothing here is left to chance. */
#ifndef MEIRO_GAME_QUEST_BEHAVIOUR_H
#define MEIRO_GAME_QUEST_BEHAVIOUR_H

#include "game/quest/turn.h"

/* The steps within which creatures can follow a hero's trail. */
enum { BEHAVIOUR_TRACKING = 12 };

/*
 * The next intent of a thing that has none. `trail` has each cell's steps from the nearest hero,
 * up to BEHAVIOUR_TRACKING. An attack that this returns is always one that a hero can see.
 */
quest_intent behaviour_choose(const quest_world *world, int index, const uint16_t trail[]);

/* Whether the creature could take that step, were no other creature in its way. */
bool behaviour_can_step(const quest_world *world, int index, meiro_dir dir);

/* The nearest hero in play, and one in sight before any other; or QUEST_NOBODY. */
int behaviour_prey(const quest_world *world, meiro_cell cell);

#endif
