/* Where a player or a creature is and how it is turned, and the geometry of steps and turns. */
#ifndef MEIRO_GAME_POSE_H
#define MEIRO_GAME_POSE_H

#include "core/maze.h"
#include "core/orientation.h"

typedef struct pose {
    meiro_cell cell;
    meiro_orientation orientation;
} pose;

meiro_point pose_offset(const meiro_maze *maze, meiro_cell from, meiro_cell to);

/* The steps between two cells if no wall were in the way. */
uint32_t pose_distance(const meiro_maze *maze, meiro_cell from, meiro_cell to);

/* The steps that can be taken in a straight line before a wall. */
uint32_t pose_clearance(const meiro_maze *maze, meiro_cell from, meiro_dir dir);

/* Upright in that cell, facing an open side where there is one. */
pose pose_start(const meiro_maze *maze, meiro_cell cell);

/* Rolled upright if it faces along a level, and otherwise as it is. */
meiro_orientation pose_upright(meiro_orientation orientation);

/* Upright and facing along a level, by the smallest rotation. */
meiro_orientation pose_level(meiro_orientation orientation);

/* Turned or pitched to face that way; with `auto_level`, upright afterwards where it can be. */
meiro_orientation pose_face(meiro_orientation orientation, meiro_dir dir, bool auto_level);

#endif
