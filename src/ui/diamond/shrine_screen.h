/* A shrine's puzzle on the board's screen. */
#ifndef MEIRO_UI_DIAMOND_SHRINE_SCREEN_H
#define MEIRO_UI_DIAMOND_SHRINE_SCREEN_H

#include "game/diamond/shrine.h"
#include "ui/ui.h"

/* Sends ACTION_UNDO, ACTION_RETRY or, with ACTION_CHOOSE, `move` to the puzzle's game. */
typedef void shrine_sender(void *context, action what, diamond_move move);

/*
 * Shows a puzzle, which `send` must keep up to date. Runs until it is solved, the player goes back
 * or `leaving` is set, and returns whether it is solved.
 */
bool shrine_screen(ui *app, const shrine *puzzle, shrine_sender *send, void *context);

#endif
