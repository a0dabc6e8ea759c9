/* The regions that a quest's mazes belong to, and the prizes that their signs promise. */
#ifndef MEIRO_GAME_QUEST_REGION_H
#define MEIRO_GAME_QUEST_REGION_H

#include <stdint.h>

enum { QUEST_MAZES = 5, QUEST_EXITS = 2 };

typedef enum quest_region {
    REGION_NONE, /* of an authored world or a maze of release 1.0.0, and beyond the last goal */
    REGION_GATE,
    REGION_ORCHARD,
    REGION_TOWER,
    REGION_CISTERN,
    REGION_CHASM,
    REGION_MINE,
    REGION_HIVE,
    REGION_LAIR,
    QUEST_REGIONS
} quest_region;

typedef enum quest_prize {
    PRIZE_NONE,
    PRIZE_POTION,
    PRIZE_PICKS,
    PRIZE_FRIENDS,
    PRIZE_SHRINE,
    QUEST_PRIZES
} quest_prize;

/* What the sign over a goal says. */
typedef struct quest_sign {
    quest_region region;
    quest_prize prize;
} quest_sign;

/* "cistern", and "two picks". Both are empty for none. Saves use them, so they never change. */
const char *quest_region_name(quest_region region);
const char *quest_prize_name(quest_prize prize);

/* One sentence on what to expect there. */
const char *quest_region_lore(quest_region region);

/* What the maze at `depth`, from 0, adds to the damage of creatures. */
static inline int quest_extra_strength(int depth)
{
    static const int by_depth[QUEST_MAZES] = {0, 2, 4, 7, 8};
    return by_depth[depth];
}

/* Their health grows more slowly, so that later fights are deadlier but not much longer. */
static inline int quest_extra_health(int extra_damage)
{
    return extra_damage - (extra_damage + 1) / 3;
}

/*
 * The sign over one of the QUEST_EXITS goals of the maze at `depth`, from 0. Between the gate and
 * the lair a seed offers each other region once. The last maze's goals have blank signs.
 */
quest_sign quest_sign_at(uint64_t seed, int depth, int exit);

#endif
