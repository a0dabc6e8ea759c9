/* Starts the game that `meiro bot` or `meiro host` names. */
#ifndef MEIRO_CLI_NEW_GAME_H
#define MEIRO_CLI_NEW_GAME_H

#include "cli/request.h"
#include "engine/engine.h"

/* The options mean what they do to the game's own command. NULL, having said why, on failure. */
engine *new_game(const request *whole, const game_type *type);

#endif
