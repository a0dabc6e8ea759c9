/* What heroes do within a maze. */
#ifndef MEIRO_GAME_QUEST_ACTIONS_H
#define MEIRO_GAME_QUEST_ACTIONS_H

#include "game/quest/command.h"
#include "game/quest/events.h"
#include "game/quest/state.h"

/* Carries out a command that has been checked, but for QUEST_NEXT. Returns whether it took time. */
bool actions_do(quest *game, quest_events *events, quest_command command);

#endif
