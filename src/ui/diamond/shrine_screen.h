#ifndef MEIRO_UI_DIAMOND_SHRINE_SCREEN_H
#define MEIRO_UI_DIAMOND_SHRINE_SCREEN_H

#include "game/diamond/shrine.h"
#include "ui/ui.h"

/*
 * Plays the puzzle in place, so an open session that holds it saves every move. Runs until it is
 * solved, the player goes back or `leaving` is set, and returns whether it is solved.
 */
bool shrine_screen(ui *app, shrine *puzzle);

#endif
