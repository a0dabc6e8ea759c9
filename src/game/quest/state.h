/* All of a quest that is saved. Only the rules and the store use it: players get a quest_view. */
#ifndef MEIRO_GAME_QUEST_STATE_H
#define MEIRO_GAME_QUEST_STATE_H

#include "game/diamond/shrine.h"
#include "game/known_map.h"
#include "game/quest/world.h"

typedef enum quest_status {
    QUEST_PLAYING,
    QUEST_CLEARED, /* a goal is reached, and QUEST_NEXT leads on */
    QUEST_WON,
    QUEST_LOST,
    QUEST_STATUSES
} quest_status;

/* What the heroes, who share it, last saw of each place. It may be out of date. */
typedef struct quest_memory {
    int thing_count;
    quest_thing things[QUEST_MAX_THINGS]; /* no heroes, and only what a view may show of each */
    quest_terrain terrain[QUEST_MAX_CELLS];
} quest_memory;

typedef struct quest {
    uint64_t seed;
    bool authored; /* a quest of one given maze */
    int depth;     /* which maze, from 0 */
    quest_sign place;
    quest_status status;
    known_map known;
    shrine puzzles[QUEST_MAX_HEROES]; /* of each hero who is in a shrine that still has one */
    quest_world world;                /* owns its maze */
    quest_memory memory;
} quest;

/* A word such as "playing". Saves and replays use it, so it never changes. */
const char *quest_status_name(quest_status status);

static inline bool quest_in_last_maze(const quest *game)
{
    return game->authored || game->depth == QUEST_MAZES - 1;
}

/* What the depth and the rank add to every creature's attack. */
static inline int quest_extra_damage(const quest *game)
{
    return quest_extra_strength(game->depth) + (game->world.rank >= RANK_FIERCE);
}

#endif
