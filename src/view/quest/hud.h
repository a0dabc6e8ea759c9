/* The hero's numbers, and the foes that matter. */
#ifndef MEIRO_VIEW_QUEST_HUD_H
#define MEIRO_VIEW_QUEST_HUD_H

#include "game/quest/view.h"
#include "view/canvas.h"

enum { HUD_ROWS = 5 };

/* An area of fewer rows gets a short form, which two rows of 21 columns hold. */
void hud_draw(canvas *page, rect area, const quest_view *view);

#endif
