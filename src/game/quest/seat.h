/* How heroes join a quest, leave it and return. Foes grow and shrink with the party. */
#ifndef MEIRO_GAME_QUEST_SEAT_H
#define MEIRO_GAME_QUEST_SEAT_H

#include "game/quest/command.h"
#include "game/quest/state.h"

/* Carries out QUEST_JOIN, QUEST_AWAY or QUEST_RETIRE. False, with nothing changed, if it cannot. */
bool seat_do(quest *game, quest_command command, quest_events *events, meiro_error *error);

#endif
