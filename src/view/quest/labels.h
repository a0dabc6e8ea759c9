/* The words over the first-person view: each foe's health and intent, and the signs of goals. */
#ifndef MEIRO_VIEW_QUEST_LABELS_H
#define MEIRO_VIEW_QUEST_LABELS_H

#include "view/quest/sprite_set.h"

/* Draws over the scene of a set that sprites_fill has filled. */
void labels_draw(canvas *page, rect area, const sprite_set *set);

#endif
