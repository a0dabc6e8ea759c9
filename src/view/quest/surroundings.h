/* What a hero sees and hears now, in words. */
#ifndef MEIRO_VIEW_QUEST_SURROUNDINGS_H
#define MEIRO_VIEW_QUEST_SURROUNDINGS_H

#include "game/quest/view.h"
#include "view/words.h"

/*
 * The foes in sight or earshot with their intents or, if there are none, the first other thing.
 * With `all`, for the `describe` setting: health and tips, foes, hazards, things and friends.
 */
phrase surroundings_describe(const quest_view *view, bool all);

/* Why auto-explore keeps out of the cell that quest_explore gave as `blocked`. */
phrase surroundings_obstacle(const quest_view *view, meiro_cell cell);

#endif
