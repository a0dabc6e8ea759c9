/* Telling a quest's world from a plain maze. */
#ifndef MEIRO_GAME_QUEST_MARKS_H
#define MEIRO_GAME_QUEST_MARKS_H

#include "core/maze.h"

/* Whether the maze has a mark that means something in a quest, other than a start or a goal. */
bool quest_has_marks(const meiro_maze *maze);

#endif
