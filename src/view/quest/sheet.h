/* What stands beside the view in a quest: letters on the map, and the hero's sheet under it. */
#ifndef MEIRO_VIEW_QUEST_SHEET_H
#define MEIRO_VIEW_QUEST_SHEET_H

#include "game/quest/quest.h"
#include "view/slice.h"

enum { SHEET_ROWS = 4 };

/* The letter of what is known in each cell, and a '!' where the boss is about to strike. */
void sheet_plot(canvas *page, const slice *map, const quest *game);

/* Health, belongings, friends and the foe's health. Two rows of 21 columns hold a short form. */
void sheet_draw(canvas *page, rect area, const quest *game, int hero);

#endif
