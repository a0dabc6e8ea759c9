/* Diamond at a table. Player n plays side n, and the computer plays the sides that nobody has. */
#ifndef MEIRO_ENGINE_MATCH_TYPE_H
#define MEIRO_ENGINE_MATCH_TYPE_H

#include "engine/game.h"

/* DIAMOND_COMPUTER_MOVE takes any side's turn here, so that a person who is away holds nobody up.
 */
const game_type *match_type(void);

#endif
