/*
 * The friends: they wait until a hero gets to them, then run for the nearest goal. They block
 * nobody, and nothing hurts them. Two never overlap, at rest or at any moment of a move.
 */
#ifndef MEIRO_GAME_QUEST_FRIENDS_H
#define MEIRO_GAME_QUEST_FRIENDS_H

#include "game/quest/quest.h"

enum {
    QUEST_UNIT = 320,         /* a cell's side in fixed point: cell n spans from n * QUEST_UNIT */
    QUEST_FRIEND_RADIUS = 20, /* in the same units */
    QUEST_MOMENTS = 256,      /* the end of a move */
    QUEST_FRIEND_COLORS = 3
};

/* From 0 to QUEST_FRIEND_COLORS - 1. */
static inline int quest_friend_color(int friend)
{
    return friend % QUEST_FRIEND_COLORS;
}

/* How many of this maze's friends have that fate. */
int quest_count_friends(const quest *game, quest_fate fate);

meiro_cell quest_friend_cell(const quest *game, int friend);

/*
 * The centre of a friend in fixed point, at a moment of the last command: 0 is before it and
 * QUEST_MOMENTS is now. False if by then the friend has left through the goal.
 */
bool quest_friend_position(const quest *game, int friend, int moment, meiro_point *position);

/* For the rules alone. */

/* Shares `count` captives among some cells: at most 25 to each. */
void friends_place(quest *game, const meiro_cell cells[], int cell_count, int count);

/* Works out the way to the goal afresh, after a wall or a door has gone. */
void friends_route(quest *game);

/* If a captive is within earshot of the hero, or `anyway`, frees all that it could walk to. */
void friends_free(quest *game, int hero, bool anyway);

/* Their turn. */
void friends_run(quest *game);

/* Whether a loaded friend is inside the maze. */
bool friends_valid(const quest *game, int friend);

#endif
