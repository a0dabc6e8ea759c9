/* The start of a recording, for a game whose save has its moves but no recording of them. */
#ifndef MEIRO_REPLAY_EARLIER_MOVES_H
#define MEIRO_REPLAY_EARLIER_MOVES_H

#include "replay/games.h"

/*
 * Fills an empty list with the moves that led to the state, if it has any. `frame` starts as zeros,
 * and is captured into. False when out of memory.
 */
bool earlier_moves_record(const game_state *state, replay_frame *frame, list *recording);

#endif
