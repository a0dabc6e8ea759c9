/* The plain maze game, as the engine runs it. */
#ifndef MEIRO_ENGINE_WALK_TYPE_H
#define MEIRO_ENGINE_WALK_TYPE_H

#include "engine/game.h"

extern const game_type walk_type;

#endif
