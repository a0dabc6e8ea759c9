/*
 * The quest: its state, the commands that go in and the events that come out. senses.h answers
 * what a player may be shown, and friends.h where the friends are.
 *
 * Each living hero spends one action, in any order; then enemies, caves and friends take their
 * turn. Read the state freely, and change it only through the functions here.
 */
#ifndef MEIRO_GAME_QUEST_QUEST_H
#define MEIRO_GAME_QUEST_QUEST_H

#include "core/random.h"
#include "game/diamond/shrine.h"
#include "game/known_map.h"
#include "game/pose.h"
#include "game/quest/kind.h"

enum {
    QUEST_MAZES = 5,
    QUEST_MAX_HEROES = 4,
    QUEST_MAX_CELLS = 8192,
    QUEST_MAX_MARKS = 160, /* in an authored world, besides friends and the spawn point */
    QUEST_MAX_FRIENDS = 100,
    QUEST_MAX_THINGS = 256,
    QUEST_MAX_EVENTS = 4 * QUEST_MAX_THINGS,
    QUEST_BEATS = 8 /* the friends' small steps in one turn */
};

/* What the boss strikes. Neither reaches through a wall, and both hurt goblins too. */
typedef enum quest_pattern {
    QUEST_STOMP, /* its own level, two cells around: climb or drop */
    QUEST_FIRE   /* the six straight lines from it: step aside */
} quest_pattern;

typedef enum quest_notice { QUEST_UNNOTICED, QUEST_HEARD_NEAR, QUEST_IN_VIEW } quest_notice;

/* An actor, an item or a fixture. Its index stays the same while it exists. */
typedef struct quest_thing {
    quest_kind kind; /* QUEST_NOTHING in an unused place */
    pose at;
    meiro_cell from; /* where it was before the last command, to animate from; not saved */
    int health;      /* a hero stays, dead, at 0 */
    int count;       /* how many lie here, of an item */
    /*
     * A goblin hunts for this many more turns; a cave waits that long to spawn; the boss strikes
     * after the heroes have had that many actions, and is at rest at 0.
     */
    int timer;
    quest_pattern pattern; /* the boss's next */
    quest_notice notice;
} quest_thing;

/* What hero n has besides things[n]. */
typedef struct quest_hero {
    int full_health;
    int pack[QUEST_KINDS]; /* how many keys, potions, arrows and picks */
    bool acted;            /* and now waits for the other heroes */
    quest_kind killer;
    /* Only while the hero stands in a shrine. Play it directly, then command QUEST_SOLVE. */
    shrine puzzle;
} quest_hero;

typedef enum quest_fate { QUEST_CAPTIVE, QUEST_RUNNING, QUEST_HOME } quest_fate;

typedef struct quest_friend {
    quest_fate fate;
    meiro_point spot; /* on the friends' own fine grid: ask quest_friend_position */
} quest_friend;

typedef enum quest_stage {
    QUEST_PLAYING,
    QUEST_CLEARED, /* a goal is reached, and quest_next leads on */
    QUEST_WON,
    QUEST_LOST
} quest_stage;

typedef enum quest_verb {
    QUEST_STEP,  /* towards `dir`: attacks what is there, unlocks a door, picks up items */
    QUEST_FACE,  /* take `orientation`; costs no time */
    QUEST_WAIT,  /* let a turn pass */
    QUEST_SHOOT, /* along the facing */
    QUEST_DRINK, /* a potion */
    QUEST_DIG,   /* use a pick on the faced wall, floor or ceiling */
    QUEST_SOLVE  /* claim the reward for the hero's solved puzzle; costs no time */
} quest_verb;

typedef struct quest_command {
    int hero;
    quest_verb verb;
    meiro_dir dir;
    meiro_orientation orientation;
} quest_command;

/* Each comment says which of quest_event's fields carry news. */
typedef enum quest_happening {
    /* Refusals, which cost no time. `actor` is the hero. */
    QUEST_BUMPED,      /* a wall towards `dir`, for a step or an arrow */
    QUEST_LOCKED,      /* a door at `cell`, and no key */
    QUEST_SEALED,      /* the goal at `cell`, while a boss lives */
    QUEST_LACKING,     /* has no `object` to use; a shrine means no solved puzzle */
    QUEST_UNHURT,      /* has no need of a potion */
    QUEST_UNBREAKABLE, /* faces the outer wall (`amount` 1) or no wall at all (0) */

    QUEST_SHOT,     /* an arrow flew from `from` towards `dir`, to `cell`; `amount` 1 if it broke */
    QUEST_HIT,      /* `subject` at `from` took `amount` from `object` at `cell`; see `dir` */
    QUEST_KILLED,   /* follows the hit that did it, with the same fields */
    QUEST_TOOK,     /* picked up `amount` of `object` */
    QUEST_MAPPED,   /* follows taking a map: level `amount` is now known */
    QUEST_DRANK,    /* and gained `amount` */
    QUEST_DUG,      /* from `from` towards `dir`, through to `cell` */
    QUEST_UNLOCKED, /* the door at `cell` is gone */
    QUEST_AT_SHRINE, /* stepped into a shrine, and has its puzzle */
    QUEST_BLESSED,   /* full health rose by `amount`, and the shrine is gone */
    QUEST_LEFT,      /* reached the goal, with `amount` friends still on their way, who count */
    QUEST_FREED,     /* `amount` friends start to run */
    QUEST_ARRIVED,   /* `amount` friends reached the goal */
    QUEST_SPAWNED,   /* in sight, the cave at `from` let a goblin out to `cell` */
    QUEST_CLOSED_IN, /* an enemy that was in view stepped to `from`, next to the hero at `cell` */
    QUEST_WOUND_UP,  /* the boss at `from` readies the quest_pattern `amount` */
    QUEST_STRUCK,    /* it strikes: quest_pattern_covers(amount, from) says where; hits follow */
    QUEST_UNSEALED,  /* the last boss is dead */
    QUEST_SIGHTED,   /* `object` at `cell` came into view: an enemy each time, all else once */
    QUEST_HEARD      /* a goblin out of sight is near, by way of the hero's face `dir` */
} quest_happening;

enum { QUEST_NOBODY = -1 };

typedef struct quest_event {
    quest_happening what;
    int actor, target;          /* indexes of things, which may be gone by now, or QUEST_NOBODY */
    quest_kind subject, object; /* their kinds */
    meiro_cell from, cell;      /* their cells */
    meiro_dir dir; /* the main direction from `from` to `cell`: a hit comes from its opposite */
    int amount;
} quest_event;

typedef struct quest {
    uint64_t seed;
    meiro_random random; /* for the rules alone */
    bool authored;       /* a quest of one given maze */
    int depth;           /* which maze, from 0 */
    quest_stage stage;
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

    /* The rest is not saved. What the last command caused, in order: */
    int event_count;
    quest_event events[QUEST_MAX_EVENTS];
    bool friends_moved; /* if so, `trails` has each friend's spot before each beat */
    meiro_point trails[QUEST_BEATS][QUEST_MAX_FRIENDS];
    uint16_t to_goal[QUEST_MAX_CELLS]; /* the friends' steps from each cell */
} quest;

static inline bool quest_in_last_maze(const quest *game)
{
    return game->authored || game->depth == QUEST_MAZES - 1;
}

typedef struct quest_setup {
    uint64_t seed;
    quest_kind heroes[QUEST_MAX_HEROES]; /* at least one; the rest are QUEST_NOTHING */
} quest_setup;

/* Whether a maze is within the limits of a world. It supplies a missing start or goal. */
bool quest_check_world(meiro_maze *world, meiro_error *error);

/*
 * Starts the five mazes of a seed or, unless `world` is NULL, a quest of that one maze, which it
 * takes over. Marks place the things; a missing start or goal is supplied, and unknown marks are
 * dropped. Free the game whether this succeeds or not.
 */
bool quest_start(quest *game, const quest_setup *setup, meiro_maze *world, meiro_error *error);

/* Goes on from a cleared maze, and heals half of each wound. On failure nothing changes. */
bool quest_next(quest *game, meiro_error *error);

/* Checks the saved part of a game just loaded, and works out the rest. False if it is unsound. */
bool quest_restore(quest *game);

/* Also takes a game that is all zeros, and leaves one. */
void quest_free(quest *game);

/*
 * Carries out a command and replaces the events. True if it used up the hero's action. Nothing at
 * all happens unless the stage is QUEST_PLAYING and that hero is alive and has yet to act.
 */
bool quest_do(quest *game, quest_command command);

#endif
