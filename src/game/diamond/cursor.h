/* Moving a cursor over the star with four arrow keys. */
#ifndef MEIRO_GAME_DIAMOND_CURSOR_H
#define MEIRO_GAME_DIAMOND_CURSOR_H

#include "game/diamond/board.h"

/*
 * The point after one key: `right` and `down` are -1, 0 or 1, and one of them is 0. Left and right
 * follow the row. Up and down zigzag about one column, so that each undoes the other, and slide
 * inwards where the star narrows. The cursor stays put at the end of a row, and at the two tips.
 */
diamond_point diamond_cursor_step(diamond_point point, int right, int down);

#endif
