/* The mazes of a seed, as marked mazes like any authored world. */
#ifndef MEIRO_GAME_QUEST_LAYOUT_H
#define MEIRO_GAME_QUEST_LAYOUT_H

#include "core/maze.h"
#include "game/quest/region.h"

/*
 * The maze at `depth`, from 0, behind that sign. It depends on nothing else but the seed. The goals
 * and the key can be reached with no key and with no long swim. NULL when out of memory.
 */
meiro_maze *layout_maze(uint64_t seed, int depth, quest_sign sign, meiro_error *error);

#endif
