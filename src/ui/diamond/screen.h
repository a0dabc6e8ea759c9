/* A game of Diamond from the choice of sides to the ending. These return when it is left. */
#ifndef MEIRO_UI_DIAMOND_SCREEN_H
#define MEIRO_UI_DIAMOND_SCREEN_H

#include "ui/game_loop.h"

/* The game_screen of diamond_type. */
engine *diamond_screen(ui *app, engine *game);

/* Asks who plays each side, and plays unless that is cancelled. The seed is the computer's. */
void diamond_screen_offer(ui *app, const screen *under, uint64_t seed, diamond_strength strength);

/* Plays at once. */
void diamond_screen_new(ui *app, const game_setup *setup);

#endif
