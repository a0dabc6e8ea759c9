/* What a command caused. An event is plain data, and can be put into words with nothing else. */
#ifndef MEIRO_GAME_QUEST_EVENT_H
#define MEIRO_GAME_QUEST_EVENT_H

#include "core/maze.h"
#include "game/quest/intent.h"
#include "game/quest/region.h"
#include "game/quest/relic.h"

enum { QUEST_NOBODY = -1, QUEST_MAX_EVENTS = 512 };

/* What harm comes by. */
typedef enum quest_cause {
    CAUSE_BLOW,
    CAUSE_MISSILE, /* an arrow, or a thrown stone */
    CAUSE_WALL,    /* being pushed into a wall or another creature */
    CAUSE_FALL,    /* one's own, or that of a creature from above */
    CAUSE_ROCK,
    CAUSE_WATER, /* drowning, or for what has gills, the lack of water */
    CAUSE_SMOKE,
    CAUSE_FIRE,
    QUEST_CAUSES
} quest_cause;

/* Why a command did nothing. A refusal takes no time. */
typedef enum quest_refusal {
    REFUSED_WALL,       /* a wall is towards `dir` */
    REFUSED_LOCKED,     /* the door at `cell` needs a key; `amount` picks could dig round it */
    REFUSED_SEALED,     /* the goal at `cell` is shut while the `object` lives */
    REFUSED_LACKING,    /* the hero has no `object` */
    REFUSED_UNHURT,     /* the hero has no need of a potion */
    REFUSED_OUTER_WALL, /* which nothing breaks */
    REFUSED_NO_WALL,    /* to dig through */
    REFUSED_NO_TARGET,  /* nothing that can be shoved is ahead */
    REFUSED_WINDED,     /* the hero can shove again in `amount` turns */
    REFUSED_NO_HOLE,    /* to drop through */
    REFUSED_NO_TIP,     /* no charge is left */
    REFUSED_NO_SHRINE,  /* or none that still offers what was asked for */
    REFUSED_FALLEN,     /* the hero must first be revived */
    REFUSED_NO_ROOM,    /* for an idle hero to come back into */
    QUEST_REFUSALS
} quest_refusal;

/*
 * The `subject` is at `from` and the `object` at `cell`, and `dir` leads from one to the other.
 * Each comment names the other fields that carry news.
 */
typedef enum quest_happening {
    QUEST_REFUSED, /* `refusal` */

    QUEST_HIT,      /* the object lost `amount` health by `cause`; there may be no subject */
    QUEST_KILLED,   /* the same, in place of QUEST_HIT, when that was the last of its health */
    QUEST_GLANCED,  /* in place of QUEST_HIT, when armour left only `amount` */
    QUEST_ATTACKED, /* the subject did its `action`, as far as `cell`; `amount` things were hit */
    QUEST_SHOT,     /* an arrow flew to `cell`, and hit the object if there is one */
    QUEST_PUSHED,   /* the object was pushed from `from` to `cell`, by the subject if any */
    QUEST_ROLLED,   /* the subject, a rock, rolled to `cell` */
    QUEST_FELL,     /* the subject fell `amount` cells to `cell`; `cause` is water after a splash */
    QUEST_TIPPED,   /* down was `dir` for a moment; `amount` charges are left */
    QUEST_DUG,      /* the face of `from` towards `dir` was broken, by the subject if any */
    QUEST_FLOODED,  /* water began to pour into `cell` */
    QUEST_BURNED,   /* the object, a tree, caught fire */
    QUEST_DOUSED,   /* water put out the fire at `cell` */

    QUEST_SIGHTED,  /* `amount` of the object came into view, the nearest doing `action`; `sign` */
    QUEST_HEARD,    /* the object is near and out of sight, by way of the hero's face `dir` */
    QUEST_WOKE,     /* the subject woke */
    QUEST_READIED,  /* the subject began an attack, `action`, which will do `amount` */
    QUEST_SPAWNED,  /* the subject let out the object */
    QUEST_STOLE,    /* the subject took an `item` from the object */
    QUEST_UNSEALED, /* the last of what sealed the goals is dead */

    QUEST_TOOK,     /* the subject picked up `amount` of the object */
    QUEST_MAPPED,   /* a map showed the level `amount` */
    QUEST_HEALED,   /* the subject gained `amount`: by the `item`, or if there is none by `relic` */
    QUEST_UNLOCKED, /* the door at `cell` is gone */
    QUEST_AT_SHRINE, /* the subject stepped into a shrine */
    QUEST_CHOSE,     /* and took `relic` */
    QUEST_BLESSED,   /* or solved its puzzle, which added `amount` to full health */
    QUEST_LEFT,      /* the subject reached a goal, and left `amount` friends behind */
    QUEST_ENTERED,   /* maze number `amount`, from 1, whose region and prize are `sign` */

    QUEST_FREED,     /* `amount` friends at `cell` began to follow, or were dropped by a goblin */
    QUEST_SNATCHED,  /* the subject carries a friend off */
    QUEST_CAGED,     /* the subject put a friend back in the cage */
    QUEST_PERISHED,  /* `amount` friends at `cell` were lost: to the subject, or else by `cause` */
    QUEST_RESCUED,   /* `amount` friends reached a goal */
    QUEST_RECHARGED, /* which brought the subject's tips up to `amount` */

    QUEST_JOINED,   /* the subject is a new hero */
    QUEST_DEPARTED, /* the subject's player went away */
    QUEST_RETURNED, /* and came back */
    QUEST_REVIVED,  /* the object got up with `amount` health, helped by the subject if any */
    QUEST_HAPPENINGS
} quest_happening;

typedef struct quest_event {
    quest_happening what;
    quest_kind subject, object; /* QUEST_NOTHING where there is none */
    int actor, target;          /* which heroes those two are, or QUEST_NOBODY */
    meiro_cell from, cell;
    meiro_dir dir;
    int amount;
    quest_cause cause;
    quest_action action;
    quest_refusal refusal;
    quest_kind item;
    quest_relic relic;
    quest_sign sign;
    unsigned witnesses; /* bit n is set if hero n may know of it */
} quest_event;

/* In the order that they happened. Any beyond QUEST_MAX_EVENTS replace the last. */
typedef struct quest_events {
    int count;
    quest_event list[QUEST_MAX_EVENTS];
} quest_events;

/* Gives `own`, which may be `all` itself, just what that hero may know. Show a player no other. */
void quest_events_for(const quest_events *all, int hero, quest_events *own);

/* Whether that hero was hurt. */
bool quest_events_hit(const quest_events *events, int hero);

/* Words such as "fall" and "killed". Saves and replays use them, so they never change. */
const char *quest_cause_name(quest_cause cause);
const char *quest_refusal_name(quest_refusal refusal);
const char *quest_happening_name(quest_happening what);

#endif
