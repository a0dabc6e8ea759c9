/* A race, as the engine plays it. Its commands and events are those of the plain game. */
#ifndef MEIRO_ENGINE_RACE_TYPE_H
#define MEIRO_ENGINE_RACE_TYPE_H

#include "engine/game.h"

const game_type *race_type(void);

/* "1st", "2nd" and so on, "out", or nothing for a runner who is still in the race. */
const char *race_place_name(int place);

#endif
