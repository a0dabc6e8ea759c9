#include "game/diamond/board.h"

#include <stdlib.h>
#include <string.h>

/*
 * A point's number is half its place in this picture. The width is odd, so that each direction is
 * one fixed difference, and the blank border stops a step or a jump from wrapping round. A letter
 * marks the points that only one side may land on.
 */
enum { WIDTH = DIAMOND_COLS + 2 };
static const char STAR[] = "                           "
                           "             y             "
                           "            y y            "
                           "           y y y           "
                           "          y y y y          "
                           " b b b b . . . . . r r r r "
                           "  b b b . . . . . . r r r  "
                           "   b b . . . . . . . r r   "
                           "    b . . . . . . . . r    "
                           "     . . . . . . . . .     "
                           "    r . . . . . . . . b    "
                           "   r r . . . . . . . b b   "
                           "  r r r . . . . . . b b b  "
                           " r r r r . . . . . b b b b "
                           "          y y y y          "
                           "           y y y           "
                           "            y y            "
                           "             y             "
                           "                           ";

_Static_assert(sizeof STAR / 2 >= DIAMOND_SLOTS, "every number has a place in the picture");

const int diamond_steps[DIAMOND_DIRS] = {1,  WIDTH / 2 + 1,  WIDTH / 2,
                                         -1, -WIDTH / 2 - 1, -WIDTH / 2};

static char ground(diamond_point point)
{
    return STAR[(size_t)point * 2];
}

diamond_point diamond_point_at(int row, int col)
{
    if (row < 0 || row >= DIAMOND_ROWS || col < 0 || col >= DIAMOND_COLS)
        return DIAMOND_NOWHERE;
    const int place = (row + 1) * WIDTH + col + 1;
    return (diamond_point)(STAR[place] == ' ' ? DIAMOND_NOWHERE : place / 2);
}

int diamond_row(diamond_point point)
{
    return point * 2 / WIDTH - 1;
}

int diamond_col(diamond_point point)
{
    return point * 2 % WIDTH - 1;
}

diamond_point diamond_next(diamond_point point)
{
    do
        point++;
    while (point != DIAMOND_NOWHERE && ground(point) == ' ');
    return point;
}

int diamond_distance(diamond_point a, diamond_point b)
{
    const int rows = abs(diamond_row(a) - diamond_row(b));
    const int cols = abs(diamond_col(a) - diamond_col(b));
    return cols > rows ? (rows + cols) / 2 : rows;
}

bool diamond_open_to(diamond_side side, diamond_point point)
{
    return ground(point) == '.' || ground(point) == "yrb"[side];
}

int diamond_advance(diamond_side side, diamond_point point)
{
    const int down = diamond_row(point) - DIAMOND_ROWS / 2;
    const int right = diamond_col(point) - DIAMOND_COLS / 2;
    if (side == DIAMOND_YELLOW)
        return DIAMOND_SPAN / 2 + down;
    return DIAMOND_SPAN / 2 + ((side == DIAMOND_RED ? right : -right) - down) / 2;
}

diamond_side diamond_goal_of(diamond_point point)
{
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++)
        if (diamond_open_to(side, point) &&
            diamond_advance(side, point) >= DIAMOND_SPAN / 2 + DIAMOND_RADIUS)
            return side;
    return DIAMOND_NOBODY;
}

const char *diamond_side_name(diamond_side side)
{
    static const char *const names[DIAMOND_SIDES] = {"yellow", "red", "blue"};
    return names[side];
}

diamond_board diamond_empty_board(void)
{
    diamond_board board;
    memset(board.at, DIAMOND_NOBODY, sizeof board.at);
    return board;
}

diamond_board diamond_opening(void)
{
    diamond_board board = diamond_empty_board();
    /* Homes lie opposite goals, and the numbering is symmetric about the centre. */
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point))
        board.at[2 * DIAMOND_CENTRE - point] = (uint8_t)diamond_goal_of(point);
    return board;
}

int diamond_pieces(const diamond_board *board, diamond_side side,
                   diamond_point pieces[DIAMOND_PIECES])
{
    int count = 0;
    for (int point = DIAMOND_FIRST; point < DIAMOND_SLOTS && count < DIAMOND_PIECES; point++)
        if (board->at[point] == side)
            pieces[count++] = (diamond_point)point;
    return count;
}

int diamond_in_goal(const diamond_board *board, diamond_side side, diamond_side owner)
{
    int count = 0;
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point))
        count += board->at[point] == owner && diamond_goal_of(point) == side;
    return count;
}
