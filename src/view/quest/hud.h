/* What stands beside the picture in a quest: letters on the map, and the hero's numbers. */
#ifndef MEIRO_VIEW_QUEST_HUD_H
#define MEIRO_VIEW_QUEST_HUD_H

#include "game/quest/view.h"
#include "view/slice.h"

enum { HUD_ROWS = 4 };

/* The letter of what is known in each cell, and a '!' where a strike is about to land. */
void hud_plot(canvas *page, const slice *map, const quest_view *view);

/* Health, belongings, friends and the foe's health. Two rows of 21 columns hold a short form. */
void hud_draw(canvas *page, rect area, const quest_view *view);

#endif
