/* Whether the doors of an authored world keep the hero from every goal. */
#ifndef MEIRO_GAME_QUEST_LOCKS_H
#define MEIRO_GAME_QUEST_LOCKS_H

#include "core/maze.h"

/* All zeros means that nothing is wrong. */
typedef struct quest_lockout {
    bool locked_out; /* every route to a goal has a door that no key can be brought to */
    bool may_break;  /* but a creature, or a shrine's relic, might break a wall */
    meiro_cell key;  /* one that lies behind such a door, or MEIRO_NO_CELL */
} quest_lockout;

/*
 * Checks the routes from `start` to the marked goals, or to `goal` if that is not marked. It is
 * never wrong that a hero is locked out: cracked floors count as open, a pick as a way round any
 * door, and each key as used on the best door. A maze with no route, or too large for a quest, has
 * no lockout.
 */
bool quest_check_locks(const meiro_maze *world, meiro_cell start, meiro_cell goal,
                       quest_lockout *found, meiro_error *error);

#endif
