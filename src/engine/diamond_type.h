/* The Diamond game, as the engine runs it. */
#ifndef MEIRO_ENGINE_DIAMOND_TYPE_H
#define MEIRO_ENGINE_DIAMOND_TYPE_H

#include "engine/game.h"

extern const game_type diamond_type;

#endif
