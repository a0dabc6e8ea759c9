#include "game/pose.h"

#include <stdlib.h>

meiro_point pose_offset(const meiro_maze *maze, meiro_cell from, meiro_cell to)
{
    const meiro_point a = meiro_maze_point(maze, from), b = meiro_maze_point(maze, to);
    return (meiro_point){b.x - a.x, b.y - a.y, b.z - a.z};
}

uint32_t pose_distance(const meiro_maze *maze, meiro_cell from, meiro_cell to)
{
    const meiro_point way = pose_offset(maze, from, to);
    return (uint32_t)(abs(way.x) + abs(way.y) + abs(way.z));
}

uint32_t pose_clearance(const meiro_maze *maze, meiro_cell from, meiro_dir dir)
{
    uint32_t steps = 0;
    for (; meiro_maze_is_open(maze, from, dir); steps++)
        from = meiro_maze_step(maze, from, dir);
    return steps;
}

pose pose_start(const meiro_maze *maze, meiro_cell cell)
{
    /* The longest line of sight makes the best first picture. */
    meiro_dir facing = MEIRO_NORTH;
    for (meiro_dir dir = MEIRO_EAST; dir <= MEIRO_WEST; dir++)
        if (pose_clearance(maze, cell, dir) > pose_clearance(maze, cell, facing))
            facing = dir;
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
