/* The friends as sprites, in the places that crowd.h gives them. */
#ifndef MEIRO_VIEW_QUEST_FRIEND_SPRITES_H
#define MEIRO_VIEW_QUEST_FRIEND_SPRITES_H

#include "view/quest/sprite_set.h"

void friend_sprites_add(sprite_set *set);

/* Gives smaller pictures to those of a group whose pictures would overlap in a view of that area.
 */
void friend_sprites_fit(sprite_set *set, rect area);

#endif
