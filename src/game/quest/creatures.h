/* The turn of the creatures, the caves and the loose rock. */
#ifndef MEIRO_GAME_QUEST_CREATURES_H
#define MEIRO_GAME_QUEST_CREATURES_H

#include "game/quest/turn.h"

/*
 * Each intent that is due is carried out: first the attacks, so that they land where they were
 * shown, then the steps, and last the falling rock. An attack waits until it has been shown.
 */
void creatures_act(const quest_turn *turn);

/* Each creature notices the heroes or not, and chooses an intent if it has none. */
void creatures_choose(const quest_turn *turn);

/* Every cave that still holds a creature lets one out in the next turn. */
void creatures_raise_alarm(quest_world *world);

#endif
