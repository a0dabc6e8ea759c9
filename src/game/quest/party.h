/* How the heroes of a party come back into play, after being idle or falling. */
#ifndef MEIRO_GAME_QUEST_PARTY_H
#define MEIRO_GAME_QUEST_PARTY_H

#include "game/quest/command.h"
#include "game/quest/turn.h"

/*
 * Puts an idle hero back in play, in the nearest free cell. Returns whether the hero's command goes
 * ahead, which it does not if something had taken the hero's own cell.
 */
bool party_resume(const quest_turn *turn, int hero);

/* The hero revives whoever has fallen in the same cell, by giving up half of their health. */
void party_revive(const quest_turn *turn, int hero);

/*
 * Any verb but QUEST_FACE from a hero who has fallen. It is refused, except that with nobody in
 * play to come, QUEST_WAIT gets the hero up at the start, for half of their full health.
 */
void party_act_fallen(const quest_turn *turn, quest_command command);

#endif
