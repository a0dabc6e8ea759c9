/* Tipping the maze. */
#ifndef MEIRO_GAME_QUEST_TIP_H
#define MEIRO_GAME_QUEST_TIP_H

#include "game/quest/turn.h"

/*
 * All that the hero sees falls towards `down`, water too, while smoke goes the other way. Heroes,
 * friends and what flies or is fixed hold on. Every creature that does not is dazed.
 */
void tip_maze(const quest_turn *turn, int hero, meiro_dir down);

#endif
