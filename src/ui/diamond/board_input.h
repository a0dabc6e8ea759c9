/* Steers the cursor of a board_display, and animates moves. The caller makes the moves. */
#ifndef MEIRO_UI_DIAMOND_BOARD_INPUT_H
#define MEIRO_UI_DIAMOND_BOARD_INPUT_H

#include "ui/diamond/board_display.h"

/*
 * The next input, within `timeout_ms` once the pieces are at rest. A move that is being animated
 * goes on under the cursor's keys, which are dealt with here; other input ends it at once.
 */
input board_input_next(board_display *shown, int timeout_ms);

/* Picks, cancels and steps through the choices. Returns the legal move asked for, or all zeros. */
diamond_move board_input_steer(board_display *shown, input got);

/* Call it after each move, to animate that hop by hop. */
void board_input_show_move(board_display *shown);

/* Call it with the move that was taken back, or all zeros if there was none. */
void board_input_show_undo(board_display *shown, diamond_move undone);

/* Puts the cursor on `point`, with nothing picked. */
void board_input_put_cursor(board_display *shown, diamond_point point);

#endif
