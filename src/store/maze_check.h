/* A check of walls that were copied into a maze directly, and not set through core/maze.h. */
#ifndef MEIRO_STORE_MAZE_CHECK_H
#define MEIRO_STORE_MAZE_CHECK_H

#include "core/maze.h"

/* Whether the outer wall is closed, and each inner wall is the same from both of its sides. */
bool maze_check_walls(const meiro_maze *maze);

#endif
