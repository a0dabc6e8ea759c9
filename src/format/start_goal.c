#include "format/start_goal.h"

static bool lacks(const meiro_maze *maze, char symbol)
{
    return meiro_maze_find(maze, symbol) == MEIRO_NO_CELL;
}

static bool mark_if_free(meiro_maze *maze, meiro_cell cell, char symbol, meiro_error *error)
{
    return meiro_maze_mark(maze, cell) != MEIRO_NO_MARK ||
           meiro_maze_set_mark(maze, cell, symbol, error);
}

bool meiro_start_goal_at_gaps(meiro_maze *maze, const meiro_gaps *gaps, meiro_error *error)
{
    for (size_t i = 0; i < gaps->count && lacks(maze, MEIRO_START); i++)
        if (!mark_if_free(maze, gaps->cells[i], MEIRO_START, error))
            return false;
    for (size_t i = gaps->count; i > 0 && lacks(maze, MEIRO_GOAL); i--)
        if (!mark_if_free(maze, gaps->cells[i - 1], MEIRO_GOAL, error))
            return false;
    return true;
}

bool meiro_start_goal_of_micromouse(meiro_maze *maze, meiro_error *error)
{
    const meiro_point size = maze->size;
    const meiro_cell corner = meiro_maze_cell(maze, (meiro_point){0, size.y - 1, 0});
    if (lacks(maze, MEIRO_START) && !mark_if_free(maze, corner, MEIRO_START, error))
        return false;
    if (!lacks(maze, MEIRO_GOAL))
        return true;
    for (int32_t y = (size.y - 1) / 2; y <= size.y / 2; y++)
        for (int32_t x = (size.x - 1) / 2; x <= size.x / 2; x++)
            if (!mark_if_free(maze, meiro_maze_cell(maze, (meiro_point){x, y, 0}), MEIRO_GOAL,
                              error))
                return false;
    return true;
}
