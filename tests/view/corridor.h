/* A corridor to look down. */
#ifndef MEIRO_TESTS_CORRIDOR_H
#define MEIRO_TESTS_CORRIDOR_H

#include "support/mazes.h"
#include "view/picture.h"

static const meiro_orientation upright = {MEIRO_NORTH, MEIRO_UP};

/* A corridor that runs north from an eye at its south end, with rock on every side of it. */
static inline meiro_maze *corridor(int length)
{
    meiro_maze *maze = mazes_rock((meiro_point){3, length + 1, 3});
    for (int y = length; y > 0; y--)
        meiro_maze_carve(maze, meiro_maze_cell(maze, (meiro_point){1, y, 1}), MEIRO_NORTH);
    return maze;
}

static inline meiro_cell ahead(const meiro_maze *maze, int cells)
{
    return meiro_maze_cell(maze, (meiro_point){1, maze->size.y - 1 - cells, 1});
}

static inline scene down(const meiro_maze *maze, const settings *look)
{
    return (scene){
        .maze = maze, .eye = camera_at(maze, (pose){ahead(maze, 0), upright}), .look = look};
}

static inline void set_wall(meiro_maze *maze, meiro_cell cell, meiro_dir dir, meiro_wall wall)
{
    ck_assert(meiro_maze_set_wall(maze, cell, dir, wall, &(meiro_error){0}));
}

#endif
