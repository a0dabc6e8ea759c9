/*
 * The friends. They wait until a hero comes to them, follow, and run into any open goal that they
 * come near. They squeeze past everything but a door or a goal, and step out of the way of an
 * attack where they can. The rules know only which cell each is in.
 */
#ifndef MEIRO_GAME_QUEST_FRIENDS_H
#define MEIRO_GAME_QUEST_FRIENDS_H

#include "game/quest/turn.h"

enum { QUEST_FRIEND_COLORS = 3 };

/* From 0 to QUEST_FRIEND_COLORS - 1. Each colour has its own pace, and keeps its own distance. */
static inline int quest_friend_color(int friend)
{
    return friend % QUEST_FRIEND_COLORS;
}

/* Frees the captives within a few steps of the hero. Returns whether there were any. */
bool friends_free(const quest_turn *turn, int hero);

/* Their turn. Returns whether they pelted anything, which may leave something to fall. */
bool friends_act(const quest_turn *turn);

/* Marks in `near` the followers who would leave with the hero now, and returns how many. */
int friends_near(const quest_world *world, int hero, bool near[QUEST_MAX_FRIENDS]);

/* The hero leaves the maze: those near come along, and the rest are lost. Returns those. */
int friends_leave(const quest_turn *turn, int hero);

/* A follower in or beside the cell with no hero in its own, and which way; else QUEST_NOBODY. */
int friends_find_unguarded(const quest_world *world, meiro_cell cell, meiro_dir *dir);

/* The creature picks up such a friend, if there still is one. */
void friends_snatch(const quest_turn *turn, int creature);

/* The carrier's next step to the nearest cave or, with none, to the cage. False if it has none. */
bool friends_way_to_prison(const quest_world *world, int carrier, meiro_dir *way);

/* If the thing carries a friend and has got there, the friend is lost or is captive again. */
void friends_deliver(const quest_turn *turn, int carrier);

/* How many of the tips that friends give a hero can hold. */
int friends_most_tips(const quest_world *world);

#endif
