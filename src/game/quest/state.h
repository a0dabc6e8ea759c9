/* All of a quest's state, hidden things included. Only the rules change it: see quest.h. */
#ifndef MEIRO_GAME_QUEST_STATE_H
#define MEIRO_GAME_QUEST_STATE_H

#include "core/random.h"
#include "game/diamond/shrine.h"
#include "game/known_map.h"
#include "game/pose.h"
#include "game/quest/kind.h"
#include "game/quest/terms.h"

typedef enum quest_notice { QUEST_UNNOTICED, QUEST_HEARD_NEAR, QUEST_IN_VIEW } quest_notice;

/* A creature, an item or a fixture. Its index stays the same while it exists. */
typedef struct quest_thing {
    quest_kind kind; /* QUEST_NOTHING in an unused place */
    pose at;
    int health;            /* a hero stays, dead, at 0 */
    int count;             /* how many lie here, of an item */
    int pursuit;           /* the turns for which a hunter will go on hunting */
    int spawn_wait;        /* the turns until a spawner lets out the next */
    int wind_up;           /* the heroes' actions until a striker strikes; 0 while it rests */
    quest_pattern pattern; /* a striker's next */
    quest_notice notice;
} quest_thing;

/* What hero n has besides things[n]. */
typedef struct quest_hero {
    int full_health;
    int pack[QUEST_KINDS]; /* how many of each item */
    bool acted;            /* and now waits for the other heroes */
    quest_kind killer;
    shrine puzzle; /* only while the hero stands in a shrine */
} quest_hero;

typedef struct quest_friend {
    quest_fate fate;
    meiro_point spot; /* on the friends' own fine grid: ask quest_friend_position */
} quest_friend;

typedef struct quest {
    uint64_t seed;
    meiro_random random; /* for the rules alone */
    bool authored;       /* a quest of one given maze */
    int depth;           /* which maze, from 0 */
    quest_status status;
    int turns, kills;
    int steps;    /* the cells that heroes have moved */
    int rescued;  /* the score */
    int captives; /* how many friends there were, in all mazes so far */

    meiro_maze *maze; /* owned; of its marks only the start and the goals are left */
    known_map known;  /* shared by the heroes */
    int hero_count, thing_count, friend_count;
    quest_hero heroes[QUEST_MAX_HEROES];
    quest_thing things[QUEST_MAX_THINGS]; /* the heroes come first */
    quest_friend friends[QUEST_MAX_FRIENDS];

    uint16_t
        to_goal[QUEST_MAX_CELLS]; /* the friends' steps from each cell; worked out, not saved */
} quest;

static inline bool quest_in_last_maze(const quest *game)
{
    return game->authored || game->depth == QUEST_MAZES - 1;
}

#endif
