/* What a shrine offers each hero who stands in it: one of three relics, and a puzzle. */
#ifndef MEIRO_GAME_QUEST_OFFER_H
#define MEIRO_GAME_QUEST_OFFER_H

#include "game/quest/command.h"
#include "game/quest/state.h"

enum { QUEST_OFFERS = 3 };

/* The shrine that the hero stands in, or NULL. */
const quest_thing *offer_shrine(const quest_world *world, int hero);

/* Lists the relics that the hero can choose from now, and returns how many there are. */
int offer_relics(const quest *game, int hero, quest_relic relics[QUEST_OFFERS]);

/* For a hero who has just stepped into a shrine. Each visit finds its puzzle with no move made. */
void offer_enter(quest *game, int hero, quest_events *events);

/* Carries out QUEST_CHOOSE or a puzzle's verb. False, with nothing changed, if it is not legal. */
bool offer_do(quest *game, quest_command command, quest_events *events, meiro_error *error);

#endif
