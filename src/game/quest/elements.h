/*
 * Water, smoke and fire. Water and smoke fill whole cells and keep their amount: water sinks to
 * the lowest cells that it can reach, and smoke rises to the highest. Water puts out fire, which
 * makes smoke, and washes smoke away.
 */
#ifndef MEIRO_GAME_QUEST_ELEMENTS_H
#define MEIRO_GAME_QUEST_ELEMENTS_H

#include "game/quest/turn.h"

/* Their turn: they hurt what is in them, and then they flow, spread and clear. */
void elements_act(const quest_turn *turn);

/* The water that the hero sees falls towards `down`, and the smoke goes the other way. */
void elements_tip(const quest_turn *turn, int hero, meiro_dir down);

#endif
