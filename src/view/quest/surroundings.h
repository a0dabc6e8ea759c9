/* What a hero sees and hears now, in words. */
#ifndef MEIRO_VIEW_QUEST_SURROUNDINGS_H
#define MEIRO_VIEW_QUEST_SURROUNDINGS_H

#include "game/quest/view.h"
#include "view/words.h"

/* The enemies in sight or earshot, and then the things: all, or just the first if no enemy is. */
phrase surroundings_describe(const quest_view *view, bool all);

/* The strike that is being readied, and how to get clear of it. Empty while there is none. */
phrase surroundings_warning(const quest_view *view);

/* The nearest thing in sight that can be fought, or NULL. */
const quest_seen_thing *surroundings_foe(const quest_view *view);

#endif
