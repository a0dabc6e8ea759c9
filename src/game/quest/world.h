/*
 * One maze of a quest as it stands: its walls, what is in its cells, and who is there. The rules
 * change a world. A player's view holds a second one, of only what that player knows, so the
 * questions here can be asked of either.
 */
#ifndef MEIRO_GAME_QUEST_WORLD_H
#define MEIRO_GAME_QUEST_WORLD_H

#include "game/pose.h"
#include "game/quest/command.h"
#include "game/quest/event.h"

enum {
    QUEST_MAX_HEROES = 4,
    QUEST_MAX_CELLS = 8192,
    QUEST_MAX_FRIENDS = 100,
    QUEST_MAX_THINGS = 256,
    QUEST_MAX_TIPS = 3,
    QUEST_FRIENDS_PER_TIP = 3,
    QUEST_FRIENDS_PER_RANK = 12, /* that a win must have rescued, to open the next rank */
    QUEST_SHOVE_REST = 4,        /* the turns between one shove and the next */
    QUEST_FALL_DAMAGE = 3,       /* for each cell */
    QUEST_FIRE_DAMAGE = 2,       /* for each turn in a burning cell */
    QUEST_BREATH = 4,            /* the turns that anything can go without air */
    QUEST_CHOKE_DAMAGE = 2,      /* for each turn after those */
    QUEST_LASTING_SMOKE = UINT8_MAX
};

/* What a cell holds besides things. */
typedef struct quest_terrain {
    bool water;
    bool cracked;  /* its floor gives way under what is heavy, falls on it or strikes it */
    uint8_t smoke; /* the turns until it clears, or QUEST_LASTING_SMOKE */
    uint8_t fire;  /* the turns until it goes out */
} quest_terrain;

/* How something keeps time with a party: see clock.h. With one hero it stays all zeros. */
typedef struct quest_clock {
    uint8_t ahead[QUEST_MAX_HEROES]; /* the turns that each hero can take before it takes another */
    bool waits;                      /* it has no part in the turn that is passing; not saved */
} quest_clock;

/* A hero, a creature, an item or a fixture. Most fields are of use to only some kinds. */
typedef struct quest_thing {
    quest_kind kind; /* QUEST_NOTHING once it is gone */
    pose at;
    meiro_cell from; /* where it was before the last command; not saved */
    int health;      /* a hero stays, dead, at 0 */
    int count;       /* the items in a pile, or the creatures left in a cave */
    quest_intent intent;
    bool unshown;      /* no player has had a turn to see the intent; not saved */
    int patience;      /* the turns for which it will go on hunting */
    int breathless;    /* the turns that it has been without air */
    quest_kind load;   /* the stolen item or the friend that it carries */
    int passenger;     /* which friend that is */
    int news_after;    /* the turn from which seeing it is an event again */
    int sound_after;   /* the same, for hearing it */
    bool heard;        /* a hero heard it after the last command */
    bool out_of_sight; /* in a view: this is how it was last seen, by any hero */
    /* Of a shrine, with bit n for hero n. In a view they are 1 or 0, for the view's own hero. */
    uint8_t relic_taken, puzzle_solved;
    quest_sign sign; /* of a goal */

    /* These matter only in a party. */
    quest_clock clock;
    uint8_t warned; /* bit n is set if hero n has had a turn to dodge its attack */
    uint8_t untold; /* bit n is set if seeing it would be news to hero n, though not to all */
    uint8_t aimed;  /* bit n is set if that threatened hero n before the command; not saved */
    bool delayed;   /* that attack has waited a turn for a hero who has not */
    bool struck;    /* the last command's own action hurt it; not saved */
} quest_thing;

/* A hero who is not active fills no cell, is not hunted and cannot be hurt. */
typedef enum quest_presence {
    HERO_ACTIVE,
    HERO_IDLE,    /* until their next action */
    HERO_AWAY,    /* until QUEST_JOIN */
    HERO_RETIRED, /* likewise, but the quest is lost if all the others fall */
    QUEST_PRESENCES
} quest_presence;

/* A word such as "idle". Saves and replays use it, so it never changes. */
const char *quest_presence_name(quest_presence presence);

/* What hero n has besides things[n]. */
typedef struct quest_hero {
    int full_health;
    int pack[QUEST_KINDS]; /* how many of each item */
    int tips;
    int winded; /* the turns until the hero can shove, or use a grapple, again */
    bool relics[QUEST_RELICS];
    quest_kind killer; /* may be QUEST_NOTHING, after a death by `death` alone */
    quest_cause death;
    quest_presence presence;
    int missed;                 /* the turns that went by without the hero, as clock.h counts */
    char name[QUEST_NAME_SIZE]; /* the player's; may be empty */
} quest_hero;

typedef enum quest_fate {
    QUEST_CAPTIVE,
    QUEST_FOLLOWING,
    QUEST_CARRIED,
    QUEST_HOME,
    QUEST_GONE, /* lost, or in a view, not in sight */
    QUEST_FATES
} quest_fate;

/* A word such as "captive". Saves and replays use it, so it never changes. */
const char *quest_fate_name(quest_fate fate);

/* Friends fill no cell: any number may share one, with each other and with any thing. */
typedef struct quest_friend {
    quest_fate fate;
    meiro_cell cell;
    meiro_cell from; /* where it was before the last command; not saved */
    int climbed;     /* the turns that it has spent on the climb that it is making */
    int breathless;
    quest_clock clock;
} quest_friend;

/* The run in numbers, over all its mazes so far. */
typedef struct quest_tally {
    int turns;
    int steps;    /* the cells that heroes have moved */
    int captives; /* the friends that there were */
    int rescued;  /* the score */
    int lost;
    int tips;
    int wounds; /* the health that heroes have lost */
    int kills[QUEST_KINDS];
    int kills_by[QUEST_CAUSES];
} quest_tally;

typedef struct quest_world {
    meiro_maze *maze; /* of its marks, only the start and the goals are left */
    quest_rank rank;
    int extra_damage; /* of every creature's attack, for the depth and the rank; not saved */
    meiro_cell cage;  /* where the friends began, or MEIRO_NO_CELL */
    bool calm;        /* no water, smoke or fire is on the move; not saved */
    quest_clock clock;
    quest_tally tally;
    int hero_count, thing_count, friend_count;
    quest_hero heroes[QUEST_MAX_HEROES];
    quest_thing things[QUEST_MAX_THINGS]; /* the heroes come first */
    quest_friend friends[QUEST_MAX_FRIENDS];
    quest_terrain terrain[QUEST_MAX_CELLS];
} quest_world;

/* Whether the hero is active and has not fallen. */
static inline bool world_hero_in_play(const quest_world *world, int hero)
{
    return world->things[hero].health > 0 && world->heroes[hero].presence == HERO_ACTIVE;
}

/* A giant that has lost two thirds of its health attacks a turn sooner. */
bool world_is_enraged(const quest_world *world, const quest_thing *thing);

/* Copies only as much of each array as is in use. The two then share one maze. */
void world_copy(quest_world *to, const quest_world *from);

/*
 * The health that a thing other than a hero begins with. Most creatures gain quest_extra_health,
 * and then a share for each hero after the first who is not away.
 */
int world_full_health(const quest_world *world, quest_kind kind);

/* Adds a thing as its template has it. Returns its index, or QUEST_NOBODY if there is no room. */
int world_add(quest_world *world, quest_kind kind, meiro_cell cell);

/* Makes the next hero, in a place among the things that the caller has left free. */
void world_add_hero(quest_world *world, quest_kind kind);

/* Cuts a name to fit, and puts '?' for each byte that is not printable ASCII. */
void world_name_hero(quest_world *world, int hero, const char *name);

/* Lays items down in a cell, on the pile of that kind if there is one. */
void world_add_items(quest_world *world, quest_kind kind, meiro_cell cell, int count);

/* Closes the gaps that things have left by going, which changes the indexes of all but heroes. */
void world_compact(quest_world *world);

/* The first thing of that kind in the cell, or anywhere for MEIRO_NO_CELL; else QUEST_NOBODY. */
int world_find(const quest_world *world, quest_kind kind, meiro_cell cell);

/* The same, for a thing with any of the traits. A hero who is not in play does not count. */
int world_find_trait(const quest_world *world, unsigned traits, meiro_cell cell);

/* The solid thing beyond an open face of the cell, or QUEST_NOBODY. */
int world_neighbour(const quest_world *world, meiro_cell cell, meiro_dir dir);

/* Whether that face of the cell is open, with nothing solid beyond it. */
bool world_is_clear(const quest_world *world, meiro_cell cell, meiro_dir dir);

/* The same, for a hero, who can share a cell with any other. */
bool world_is_clear_for(const quest_world *world, int hero, meiro_cell cell, meiro_dir dir);

/* Follows a line from *cell to a wall or a solid thing, which it returns, and ends *cell there. */
int world_trace(const quest_world *world, meiro_cell *cell, meiro_dir dir);

/* Whether one cell shows from another, even if all that shows of it is that it is full of smoke. */
bool world_cell_shows(const quest_world *world, meiro_cell from, meiro_cell to);

/* Whether what is in one cell shows from another. Smoke hides all but what is next to the eye. */
bool world_in_sight(const quest_world *world, meiro_cell from, meiro_cell to);

/* The same, for a hero, whose relics count. Which way the hero faces does not. */
bool world_hero_sees(const quest_world *world, int hero, meiro_cell cell);

/* Whether an attack from the cell gives itself away to the hero, through smoke or a near wall. */
bool world_attack_shows(const quest_world *world, int hero, meiro_cell cell);

/* Whether that kind could breathe in the cell. What floats has air at the water's surface. */
bool world_has_air(const quest_world *world, quest_kind kind, meiro_cell cell);

/* Whether the thing is a hero who has the relic. `index` may be that of any thing, or nobody. */
bool world_has_relic(const quest_world *world, int index, quest_relic relic);

/* Whether a step of the hero's from the cell would be made only after a turn had passed. */
bool world_climb_is_slow(const quest_world *world, int hero, meiro_cell cell, meiro_dir dir);

/* Whether the hero would pick up an item of that kind. */
bool world_hero_wants(const quest_world *world, int hero, quest_kind kind);

int world_count_friends(const quest_world *world, quest_fate fate);

/* Whether `cell` lies straight below `above`, with no floor between. */
bool world_is_beneath(const meiro_maze *maze, meiro_cell cell, meiro_cell above);

/* The direction that covers most of the way between two cells. */
meiro_dir world_heading(const meiro_maze *maze, meiro_cell from, meiro_cell to);

/* In a field of distances: a cell that was not reached, and one that was not to be entered. */
enum { WORLD_FAR = UINT16_MAX, WORLD_BARRED = WORLD_FAR - 1 };

/*
 * Fills `steps` with each cell's distance, up to `limit`, from the nearest of `count` cells. The
 * way leads through no solid thing that has any of the traits in `barriers`.
 */
void world_distances(const quest_world *world, const meiro_cell from[], int count,
                     unsigned barriers, int limit, uint16_t steps[]);

#endif
