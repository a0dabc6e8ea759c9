/* The computer's play. */
#ifndef MEIRO_GAME_DIAMOND_COMPUTER_H
#define MEIRO_GAME_DIAMOND_COMPUTER_H

#include "game/diamond/game.h"

/*
 * A move for the side whose turn it is, even if a person plays it; all zeros if the game is over.
 * It depends only on the board, the turn, the strength and the seed. The search is bounded.
 */
diamond_move diamond_choose(const diamond_game *game);

#endif
