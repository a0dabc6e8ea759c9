#ifndef MEIRO_UI_DIAMOND_SHRINE_SCREEN_H
#define MEIRO_UI_DIAMOND_SHRINE_SCREEN_H

#include "game/diamond/shrine.h"
#include "ui/ui.h"

/* Asks the puzzle's game for ACTION_UNDO, ACTION_RETRY or else `move`. False if it refuses. */
typedef bool shrine_change(void *game, action what, diamond_move move);

/*
 * Shows a puzzle, which only `change` alters. Runs until it is solved, the player goes back or
 * `leaving` is set, and returns whether it is solved.
 */
bool shrine_screen(ui *app, const shrine *puzzle, shrine_change *change, void *game);

#endif
