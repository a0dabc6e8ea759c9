/*
 * What plays during a move and is gone at rest: sparks, puffs, arrows and leaves. Their random
 * numbers are made afresh for each frame, from the turn and the place, and are none of the rules'.
 */
#ifndef MEIRO_VIEW_QUEST_EFFECTS_H
#define MEIRO_VIEW_QUEST_EFFECTS_H

#include "view/quest/sprite_set.h"

/* Those of the last command's events. */
void effects_add(sprite_set *set);

/* Those of a big tree. */
void effects_add_leaves(sprite_set *set, meiro_cell tree);

/* How the cells look that a strike is about to land on. */
texture effects_of_strike(quest_pattern pattern);

#endif
