/* What makes each region's mazes its own: their shape, their hazards and who lives there. */
#ifndef MEIRO_GAME_QUEST_SHAPE_H
#define MEIRO_GAME_QUEST_SHAPE_H

#include "game/quest/region.h"
#include "game/quest/site.h"

typedef struct region_shape {
    meiro_point size;
    int vertical, loops; /* for the generator that carves the whole box first */
    /* Cuts the region's own rooms into that, and fills in what it does not use. */
    void (*build)(site *work);
    int pits, wet;         /* the percent of floors over rock that are holes, and of those, pools */
    const char *fittings;  /* the marks of its boulders, loose rock, cracks, smoke and trees */
    const char *residents; /* their marks; a deeper maze takes more of them, from the front */
} region_shape;

/* For any region but REGION_NONE. */
const region_shape *shape_of(quest_region region);

#endif
