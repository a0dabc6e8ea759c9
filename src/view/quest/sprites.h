/* The things of a quest as sprites. */
#ifndef MEIRO_VIEW_QUEST_SPRITES_H
#define MEIRO_VIEW_QUEST_SPRITES_H

#include "view/quest/sprite_set.h"

/* Replaces what the set holds with all that shows in that frame. */
void sprites_fill(sprite_set *set, const quest_frame *frame, camera eye);

/* One thing of the view, as it is in the set's frame. */
sprite sprites_of_thing(const sprite_set *set, const quest_thing *thing);

#endif
