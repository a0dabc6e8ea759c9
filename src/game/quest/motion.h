/* How things move: by their own steps, and by being pushed, rolled and dropped. */
#ifndef MEIRO_GAME_QUEST_MOTION_H
#define MEIRO_GAME_QUEST_MOTION_H

#include "game/quest/turn.h"

/*
 * Moves a thing one cell through an open face. Every move of every thing is made here. A friend
 * that it carries goes with it, a rock crushes the friends that it meets, and a cracked floor
 * gives way under what is heavy.
 */
void motion_step(const quest_turn *turn, int index, meiro_dir dir);

/*
 * The thing falls towards `down` until something stops it. Each cell hurts it, unless it ends in
 * water, or on a creature, which takes the blow instead.
 */
void motion_fall(const quest_turn *turn, int index, meiro_dir down);

/* The thing falls down on purpose, and so hurts even a creature that is just beneath it. */
void motion_leap(const quest_turn *turn, int index);

/* The thing falls if it is over a hole and cannot fly or float there. Returns whether it did. */
bool motion_lose_grip(const quest_turn *turn, int index);

/* Everything falls that has no hold on where it is. */
void motion_settle(const quest_turn *turn);

/*
 * Pushes a thing up to `cells` cells, or a rock as far as it rolls. It falls down the first hole
 * that it is over, and is hurt by what it is pushed into.
 */
void motion_push(const quest_turn *turn, int pusher, int index, meiro_dir dir, int cells);

/* Whether a rock has anywhere to roll that way, or anything to crush. */
bool motion_can_roll(const quest_world *world, int index, meiro_dir dir);

#endif
