/*
 * What one player of a quest may know, and nothing else. Screens, bots and replays read this and
 * the player's events, never the quest. It is plain data but for two borrowed pointers.
 */
#ifndef MEIRO_GAME_QUEST_VIEW_H
#define MEIRO_GAME_QUEST_VIEW_H

#include "game/quest/attack.h"
#include "game/quest/offer.h"

typedef struct quest_view {
    const known_map *known; /* borrowed until the next command, like world.maze */

    uint64_t seed;
    bool authored; /* a quest of one given maze */
    int depth;     /* which maze, from 0 */
    quest_sign place;
    quest_status status;
    int hero;             /* whose view this is */
    quest_kind sealed_by; /* what keeps the goals shut, or QUEST_NOTHING */

    int friends[QUEST_FATES]; /* how many of this maze's have each fate */
    int friends_near;         /* the followers who would leave with the hero now */

    quest_kind heard[MEIRO_DIRS]; /* what is near but out of sight, by way of each face */
    bool hunted;                  /* an enemy that is seen or heard is after the hero */

    int offer_count; /* the relics that QUEST_CHOOSE can take now */
    quest_relic offers[QUEST_OFFERS];
    bool in_shrine;
    shrine puzzle; /* its `limit` is 0 outside a shrine, and in one that was solved earlier */

    quest_threats threats; /* of the intents that show, in seen cells */

    /*
     * The things and the terrain that are in sight or remembered. Show only the seen cells of its
     * maze. Friends call out, so those who are free or carried are always here. Its tally has no
     * kills until the quest is over.
     */
    quest_world world;
} quest_view;

/* Fills in the view of one of the game's heroes. */
void quest_observe(const quest *game, int hero, quest_view *view);

/* The hero's own place and health, and belongings. */
static inline const quest_thing *quest_view_self(const quest_view *view)
{
    return &view->world.things[view->hero];
}

static inline const quest_hero *quest_view_hero(const quest_view *view)
{
    return &view->world.heroes[view->hero];
}

/* Whether the hero stands in a shrine whose puzzle is still to be solved. */
static inline bool quest_view_has_puzzle(const quest_view *view)
{
    return view->puzzle.limit > 0 && !shrine_solved(&view->puzzle);
}

/* The thing that matters most in a cell, other than a companion; or NULL. */
const quest_thing *quest_view_thing_at(const quest_view *view, meiro_cell cell);

#endif
