/* What one command of a quest caused. It is plain data that the caller owns. */
#ifndef MEIRO_GAME_QUEST_EVENTS_H
#define MEIRO_GAME_QUEST_EVENTS_H

#include "game/quest/kind.h"
#include "game/quest/terms.h"

/* Each comment says which of quest_event's fields carry news. */
typedef enum quest_happening {
    /* Attempts that failed, which cost no time. `actor` is the hero. */
    QUEST_BUMPED,      /* a wall towards `dir`, for a step or an arrow */
    QUEST_LOCKED,      /* a door at `cell`, and no key; the hero has `amount` picks */
    QUEST_SEALED,      /* the goal at `cell`, while an `object` lives */
    QUEST_LACKING,     /* has no `object` to use; a shrine means no solved puzzle */
    QUEST_UNHURT,      /* has no need of a potion */
    QUEST_UNBREAKABLE, /* faces the outer wall (`amount` 1) or no wall at all (0) */

    QUEST_SHOT,      /* an arrow flew from `from` towards `dir`, to `cell` and any `object` there */
    QUEST_HIT,       /* `subject` at `from` took `amount` of health from `object` at `cell` */
    QUEST_KILLED,    /* follows the hit that did it, with the same fields */
    QUEST_TOOK,      /* picked up `amount` of `object` */
    QUEST_MAPPED,    /* level `amount` is now known */
    QUEST_DRANK,     /* an `object`, and gained `amount` */
    QUEST_DUG,       /* from `from` towards `dir`, through to `cell` */
    QUEST_UNLOCKED,  /* the door at `cell` is gone */
    QUEST_AT_SHRINE, /* stepped into a shrine, and has its puzzle */
    QUEST_BLESSED,   /* full health rose by `amount`, and the shrine is gone */
    QUEST_LEFT,      /* reached the goal, with `amount` friends still on their way, who count */
    QUEST_FREED,     /* `amount` friends start to run */
    QUEST_ARRIVED,   /* `amount` friends reached the goal */
    QUEST_SPAWNED,   /* `subject` at `from` let an `object` out to `cell` */
    QUEST_CLOSED_IN, /* an enemy that was in view stepped to `from`, next to the hero at `cell` */
    QUEST_WOUND_UP,  /* `subject` at `from` readies `pattern` */
    QUEST_STRUCK,    /* it strikes the cells of `pattern`; hits follow */
    QUEST_UNSEALED,  /* the last thing that sealed the goals is dead */
    QUEST_SIGHTED,   /* `amount` of `object` came into view towards `dir`, and is now at `cell` */
    QUEST_HEARD      /* an `object` out of sight is near, by way of the hero's face `dir` */
} quest_happening;

enum { QUEST_HAPPENINGS = QUEST_HEARD + 1, QUEST_MAX_EVENTS = 4 * QUEST_MAX_THINGS };

/* The name of a value below QUEST_HAPPENINGS. Files hold it, so it never changes. */
const char *quest_happening_name(size_t what);

/* In this file, `witnesses` has bit n set if hero n may know of the matter. */
typedef struct quest_event {
    quest_happening what;
    unsigned witnesses;
    int actor, target;          /* which hero each is, or QUEST_NOBODY for anything else */
    quest_kind subject, object; /* their kinds, or QUEST_NOTHING */
    meiro_cell from, cell;      /* their cells, or MEIRO_NO_CELL */
    meiro_dir dir; /* the main direction from `from` to `cell`: a hit comes from its opposite */
    int amount;
    quest_pattern pattern;
    bool fatal;    /* of a hit */
    bool by_arrow; /* of a shot, and of its hit and kill */
    bool broke;    /* that arrow did */
    bool glimpsed; /* what was sighted is out of view again, and `cell` is where it was */
    bool covered;  /* another event says more, so this one needs no words */
} quest_event;

/* A creature's step, to animate. One that stood still is here if it went out of a hero's sight. */
typedef struct quest_move {
    unsigned witnesses;
    int hero; /* which hero it is, or QUEST_NOBODY */
    quest_kind kind;
    meiro_cell from, to;
} quest_move;

/* A running friend's turn, to animate. In beat n it goes from positions[n] to positions[n + 1]. */
typedef struct quest_run {
    int number; /* of the friend */
    unsigned witnesses[QUEST_BEATS];
    meiro_point positions[QUEST_BEATS + 1]; /* of its centre: see QUEST_UNIT */
} quest_run;

/* All zeros is empty. Only the first so many of each array mean anything. */
typedef struct quest_events {
    bool took_time; /* the command used up the hero's action */
    int count, move_count, run_count;
    quest_event list[QUEST_MAX_EVENTS]; /* in the order in which they happened */
    quest_move moves[QUEST_MAX_THINGS];
    quest_run runs[QUEST_MAX_FRIENDS];
} quest_events;

void quest_events_clear(quest_events *events);

/* Gives `own`, which may be `all` itself, just what that hero may know. Show a player no other. */
void quest_events_for(const quest_events *all, int hero, quest_events *own);

/* Whether that hero was hit. */
bool quest_events_hit(const quest_events *events, int hero);

/* The cell that a hero stepped from, or `now` if it took no step. */
meiro_cell quest_events_origin(const quest_events *events, int hero, meiro_cell now);

#endif
