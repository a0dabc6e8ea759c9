#include "game/diamond/cursor.h"

diamond_point diamond_cursor_step(diamond_point point, int right, int down)
{
    const int row = diamond_row(point) + down;
    int col = diamond_col(point) + 2 * right;
    if (down && row >= 0 && row < DIAMOND_ROWS) {
        col += row % 2 ? 1 : -1;
        while (!diamond_point_at(row, col))
            col += col < DIAMOND_COLS / 2 ? 2 : -2;
    }
    const diamond_point next = diamond_point_at(row, col);
    return next ? next : point;
}
