#include "game/pose.h"

pose pose_start(const meiro_maze *maze, meiro_cell cell)
{
    /* The longest line of sight makes the best first picture. */
    meiro_dir facing = MEIRO_NORTH;
    int longest = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST; dir++) {
        int length = 0;
        for (meiro_cell at = cell; meiro_maze_is_open(maze, at, dir); length++)
            at = meiro_maze_step(maze, at, dir);
        if (length > longest) {
            longest = length;
            facing = dir;
        }
    }
    return (pose){cell, {facing, MEIRO_UP}};
}

meiro_orientation pose_upright(meiro_orientation orientation)
{
    if (!meiro_dir_is_vertical(orientation.facing))
        orientation.top = MEIRO_UP;
    return orientation;
}

meiro_orientation pose_level(meiro_orientation orientation)
{
    if (!meiro_dir_is_vertical(orientation.facing))
        return pose_upright(orientation);
    return meiro_orientation_rotate(orientation, orientation.facing == MEIRO_UP ? MEIRO_PITCH_DOWN
                                                                                : MEIRO_PITCH_UP);
}

meiro_orientation pose_face(meiro_orientation orientation, meiro_dir dir, bool auto_level)
{
    if (dir == orientation.facing)
        return orientation;
    if (dir == orientation.top)
        orientation = meiro_orientation_rotate(orientation, MEIRO_PITCH_UP);
    else if (dir == meiro_dir_opposite(orientation.top))
        orientation = meiro_orientation_rotate(orientation, MEIRO_PITCH_DOWN);
    else
        orientation.facing = dir;
    return auto_level ? pose_upright(orientation) : orientation;
}
