/*
 * What plays during a move and is gone at rest: sparks, missiles, splashes and the dying. Their
 * random numbers are made afresh for each frame, from the turn and the place.
 */
#ifndef MEIRO_VIEW_QUEST_EFFECTS_H
#define MEIRO_VIEW_QUEST_EFFECTS_H

#include "view/quest/sprite_set.h"

/* Those of the last command's events. */
void effects_add(sprite_set *set);

/* Those of a big tree. */
void effects_add_leaves(sprite_set *set, meiro_cell tree);

/* The flames of a burning cell, which flicker during a move and stay at rest. */
void effects_add_flames(sprite_set *set, meiro_cell cell);

#endif
