/* Hurting, killing, dazing and waking things, and breaking walls. The same for everyone. */
#ifndef MEIRO_GAME_QUEST_HARM_H
#define MEIRO_GAME_QUEST_HARM_H

#include "game/quest/turn.h"

/* How far a noise carries, in cells, through any wall. */
enum { NOISE_OF_A_BLOW = 3, NOISE_OF_A_CRASH = 4 };

/* The turns for which a creature hunts a hero that it no longer sees or hears. */
enum { HARM_PATIENCE = 16 };

/* The turns for which a cell burns that has no tree in it. */
enum { HARM_FIRE_TURNS = 2 };

/*
 * Takes health from the `victim`, if it has any, and returns whether that killed it. The
 * `attacker` may be QUEST_NOBODY. Armour counts here, and so does the double harm to a sleeper.
 * An attacker hurts all the heroes in the cell, and has killed only if none is left. No hero is
 * hurt by the action of another.
 */
bool harm_thing(const quest_turn *turn, int attacker, int victim, int damage, quest_cause cause);

/* Loses every friend who follows in the cell. */
void harm_friends(const quest_turn *turn, meiro_cell cell, quest_cause cause);

/* Loses one friend, to the `attacker` if that is not QUEST_NOBODY. */
void harm_lose_friend(const quest_turn *turn, int attacker, int friend, quest_cause cause);

/* Harms the solid thing and the friends in a cell. Returns whether such a thing was there. */
bool harm_cell(const quest_turn *turn, int attacker, meiro_cell cell, int damage,
               quest_cause cause);

/* Sets fire to a dry cell for at least so many turns. */
void harm_ignite(quest_world *world, meiro_cell cell, int turns);

/* Ends a thing that explodes, with fire over its own cell and the six around it. */
void harm_explode(const quest_turn *turn, int index);

/* A creature forgets its intent, lets go of the wall, and loses the next turn. */
void harm_daze(const quest_turn *turn, int index);

/* Wakes a creature and sets it hunting, or starts loose rock falling. */
void harm_disturb(const quest_turn *turn, int index);

/* Disturbs all that is within `reach` cells. Loose rock must be one cell nearer. */
void harm_noise(const quest_turn *turn, meiro_cell cell, int reach);

/* Whether that face of the cell is a wall that can be broken: any but the outer wall. */
bool harm_can_break(const quest_world *world, meiro_cell cell, meiro_dir dir);

/* Whether that face is a cracked floor, seen from above or from below. */
bool harm_is_cracked(const quest_world *world, meiro_cell cell, meiro_dir dir);

/* Opens a wall that can be broken, with a crash. The `breaker` may be QUEST_NOBODY. */
void harm_break_wall(const quest_turn *turn, int breaker, meiro_cell cell, meiro_dir dir);

#endif
