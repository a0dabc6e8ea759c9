/* What heroes do. */
#ifndef MEIRO_GAME_QUEST_HERO_H
#define MEIRO_GAME_QUEST_HERO_H

#include "game/quest/command.h"
#include "game/quest/turn.h"

/* Tells the hero why nothing happened. `object` is a kind that has to do with it, or nothing. */
void hero_refuse(const quest_turn *turn, int hero, quest_refusal why, quest_kind object,
                 meiro_dir dir);

/* Carries out a verb up to QUEST_DIG. Returns whether it takes a turn. */
bool hero_act(const quest_turn *turn, quest_command command);

/* Picks up what lies in the hero's cell, and frees the friends who are near. */
void hero_collect(const quest_turn *turn, int hero);

#endif
