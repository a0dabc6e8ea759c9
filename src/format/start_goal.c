#include "format/start_goal.h"

#include <string.h>

static bool lacks(const meiro_maze *maze, char symbol)
{
    return meiro_maze_find(maze, symbol) == MEIRO_NO_CELL;
}

/* Which of the maze's two marks is the start of a pair, or -1. */
static int start_of_pair(const meiro_maze *maze)
{
    for (int i = 0; maze->mark_count == 2 && i < 2; i++) {
        const char start = maze->marks[i].symbol, goal = maze->marks[1 - i].symbol;
        if (start == 'A' ? goal == 'B' : start == MEIRO_START && strchr("FTX", goal))
            return i;
    }
    return -1;
}

bool meiro_has_start_goal_pair(const meiro_maze *maze)
{
    return start_of_pair(maze) >= 0;
}

bool meiro_start_goal_from_pair(meiro_maze *maze)
{
    const int start = start_of_pair(maze);
    if (start < 0)
        return false;
    maze->marks[start].symbol = MEIRO_START;
    maze->marks[1 - start].symbol = MEIRO_GOAL;
    return true;
}

static bool mark_if_free(meiro_builder *builder, meiro_cell cell, char symbol)
{
    meiro_notice *notice = builder->in->notice;
    if (meiro_maze_mark(builder->maze, cell) != MEIRO_NO_MARK)
        return true;
    *(symbol == MEIRO_START ? &notice->start_guessed : &notice->goal_guessed) = true;
    return meiro_maze_set_mark(builder->maze, cell, symbol, builder->in->error);
}

bool meiro_start_goal_at_gaps(meiro_builder *builder, const meiro_gaps *gaps)
{
    for (size_t i = 0; i < gaps->count && lacks(builder->maze, MEIRO_START); i++)
        if (!mark_if_free(builder, gaps->cells[i], MEIRO_START))
            return false;
    for (size_t i = gaps->count; i > 0 && lacks(builder->maze, MEIRO_GOAL); i--)
        if (!mark_if_free(builder, gaps->cells[i - 1], MEIRO_GOAL))
            return false;
    return true;
}

bool meiro_start_goal_of_micromouse(meiro_builder *builder)
{
    const meiro_maze *maze = builder->maze;
    const meiro_point size = maze->size;
    const meiro_cell corner = meiro_maze_cell(maze, (meiro_point){0, size.y - 1, 0});
    if (lacks(maze, MEIRO_START) && !mark_if_free(builder, corner, MEIRO_START))
        return false;
    if (!lacks(maze, MEIRO_GOAL))
        return true;
    for (int32_t y = (size.y - 1) / 2; y <= size.y / 2; y++)
        for (int32_t x = (size.x - 1) / 2; x <= size.x / 2; x++)
            if (!mark_if_free(builder, meiro_maze_cell(maze, (meiro_point){x, y, 0}), MEIRO_GOAL))
                return false;
    return true;
}
