/* The 24 ways to sit squarely in a cell, and the quarter turns between them. */
#ifndef MEIRO_CORE_ORIENTATION_H
#define MEIRO_CORE_ORIENTATION_H

#include "core/space.h"

/* A face as the viewer names it. Upright and facing north, side n is direction n. */
typedef enum meiro_side {
    MEIRO_FRONT,
    MEIRO_RIGHT,
    MEIRO_BACK,
    MEIRO_LEFT,
    MEIRO_ABOVE,
    MEIRO_BELOW
} meiro_side;

/* `top`, where the top of the screen points, is at a right angle to `facing`. */
typedef struct meiro_orientation {
    meiro_dir facing, top;
} meiro_orientation;

enum { MEIRO_ORIENTATIONS = 24 };

/* Quarter turns, relative to the view. */
typedef enum meiro_rotation {
    MEIRO_TURN_LEFT,
    MEIRO_TURN_RIGHT,
    MEIRO_PITCH_UP,
    MEIRO_PITCH_DOWN,
    MEIRO_ROLL_LEFT,
    MEIRO_ROLL_RIGHT
} meiro_rotation;

/* Whether both are directions, at a right angle. The functions below take only valid ones. */
bool meiro_orientation_valid(meiro_orientation orientation);

bool meiro_orientation_equal(meiro_orientation a, meiro_orientation b);

/* Each orientation once, for an index from 0 to MEIRO_ORIENTATIONS - 1. */
meiro_orientation meiro_orientation_at(int index);

/* The direction in the world that a side of the view points to, and its inverse. */
meiro_dir meiro_orientation_dir(meiro_orientation orientation, meiro_side side);
meiro_side meiro_orientation_side(meiro_orientation orientation, meiro_dir dir);

meiro_orientation meiro_orientation_rotate(meiro_orientation orientation, meiro_rotation rotation);

/* A cell's walls as the viewer has them: bit n of the result stands for side n. */
meiro_faces meiro_orientation_walls(meiro_orientation orientation, meiro_faces walls);

#endif
