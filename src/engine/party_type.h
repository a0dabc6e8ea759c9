/* The quest at a table. Player n has hero n. */
#ifndef MEIRO_ENGINE_PARTY_TYPE_H
#define MEIRO_ENGINE_PARTY_TYPE_H

#include "engine/game.h"

const game_type *party_type(void);

#endif
