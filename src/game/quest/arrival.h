/* Bringing the heroes into a maze. */
#ifndef MEIRO_GAME_QUEST_ARRIVAL_H
#define MEIRO_GAME_QUEST_ARRIVAL_H

#include "game/quest/events.h"
#include "game/quest/state.h"

/*
 * Takes over the maze, which may be NULL after a failure, puts the heroes in it, and turns its
 * marks into things. On failure the game is unchanged.
 */
bool arrival_enter(quest *game, quest_events *events, meiro_maze *maze, int depth,
                   meiro_error *error);

#endif
