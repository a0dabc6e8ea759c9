/* The five mazes of a seed, as marked mazes like any authored world. */
#ifndef MEIRO_GAME_QUEST_LAYOUT_H
#define MEIRO_GAME_QUEST_LAYOUT_H

#include "game/quest/kind.h"
#include "game/quest/terms.h"

typedef struct layout_plan {
    meiro_point size;
    int friends, pen; /* how many, and the side of the room that holds them */
    int chambers;     /* besides the boss's */
    int spread;       /* the percent of the maze, nearest the door, that start and key lie in */
    int cave_period;  /* turns between a cave's goblins */
    int marks[QUEST_KINDS]; /* how many of each other kind */
} layout_plan;

/* `depth` is from 0 to QUEST_MAZES - 1. */
const layout_plan *layout_plan_at(int depth);

/*
 * Every cell can be reached without passing the goal, and all but the friends' room without the
 * key. The maze depends on nothing but the seed and the depth. NULL when out of memory.
 */
meiro_maze *layout_maze(uint64_t seed, int depth, meiro_error *error);

#endif
