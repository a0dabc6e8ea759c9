/*
 * What one player of a quest may know, and nothing else. Screens, bots and replays read this and
 * the player's events, never the quest. It is plain data but for the two borrowed pointers.
 */
#ifndef MEIRO_GAME_QUEST_VIEW_H
#define MEIRO_GAME_QUEST_VIEW_H

#include "game/diamond/shrine.h"
#include "game/known_map.h"
#include "game/pose.h"
#include "game/quest/kind.h"
#include "game/quest/terms.h"

/* Something in sight or remembered. Things keep their order from one view to the next. */
typedef struct quest_seen_thing {
    quest_kind kind;
    int hero; /* which hero it is, or QUEST_NOBODY */
    meiro_cell cell;
    int health;
    int count;   /* how many lie there, of an item */
    bool on_map; /* false only for an enemy that came into sight as the maze or the game ended */
} quest_seen_thing;

/* A captive in a seen cell, or a running friend in sight. */
typedef struct quest_seen_friend {
    int number; /* the same for as long as the maze lasts */
    quest_fate fate;
    meiro_cell cell;
    meiro_point position; /* of its centre: see QUEST_UNIT */
    bool on_map;          /* false only for one that runs past a dead hero */
} quest_seen_friend;

/* A strike that is being readied. Every hero is warned of it, in sight or not. */
typedef struct quest_threat {
    quest_pattern pattern;
    meiro_cell from;
    int actions; /* that are left before it lands: at 1, move now */
} quest_threat;

typedef struct quest_view {
    const meiro_maze *maze; /* borrowed until the next command; show only the seen cells */
    const known_map *known; /* the same */

    uint64_t seed;
    bool authored; /* a quest of one given maze */
    int depth;     /* which maze, from 0 */
    quest_status status;
    int turns, steps, kills;
    int rescued, captives;          /* in all mazes so far: the score, and the most it could be */
    int still_captive, now_running; /* friends in this maze */
    quest_kind sealed_by;           /* what keeps the goals shut, or QUEST_NOTHING */

    int hero; /* whose view this is */
    quest_kind kind;
    pose at;
    int health, full_health;
    int pack[QUEST_KINDS];
    bool acted; /* and now waits for the other heroes */
    quest_kind killer;
    bool in_shrine;
    shrine puzzle; /* all zeros outside a shrine */

    quest_kind heard[MEIRO_DIRS]; /* what is near but out of sight, by way of each face */
    meiro_faces targets;          /* the ways in which an arrow would hit an enemy */
    meiro_faces friends_way;      /* once all are free and some still run: the ways they take */
    meiro_cell first_friend;      /* of those in sight, the one in front; or MEIRO_NO_CELL */

    /* Only the first so many of each array mean anything. */
    int thing_count, friend_count, threat_count;
    quest_seen_thing things[QUEST_MAX_THINGS]; /* the heroes come first */
    quest_seen_friend friends[QUEST_MAX_FRIENDS];
    quest_threat threats[QUEST_MAX_THINGS];
} quest_view;

struct quest;

/* Fills in the view of one of the game's heroes. */
void quest_observe(const struct quest *game, int hero, quest_view *view);

/* Whether the hero has that cell in sight, whichever way it faces. Doors are bars. */
bool quest_view_sees(const quest_view *view, meiro_cell cell);

/* The kind that the map shows in a cell, friends included, or QUEST_NOTHING. */
quest_kind quest_view_kind_at(const quest_view *view, meiro_cell cell);

/* How many actions are left before a strike lands on the cell, or 0 if none will. */
int quest_view_threat(const quest_view *view, meiro_cell cell);

/* The faces through which the hero hears something. */
meiro_faces quest_view_noise(const quest_view *view);

/* Whether the hero sees or hears an enemy. No auto-move starts or goes on then. */
bool quest_view_in_danger(const quest_view *view);

/* Whether an auto-move keeps out of the cell: for an exit, a barrier, an enemy or a threat. */
bool quest_view_avoids(const quest_view *view, meiro_cell cell);

#endif
