/* The hero's numbers, and the foes that matter. */
#ifndef MEIRO_VIEW_QUEST_HUD_H
#define MEIRO_VIEW_QUEST_HUD_H

#include "game/quest/view.h"
#include "view/canvas.h"

#define HUD_LEGEND                                                                                 \
    "Tips 1 +2/3 is one tip in hand, and two of the three friends rescued that give the next. "    \
    "A foe is shown as its name and health or, for short, as g3. !2 is an attack in two turns, "   \
    "and ((bat)) is a sound."

enum { HUD_ROWS = 5 };

/* An area of fewer rows gets a short form, which two rows of 21 columns hold. One has the
 * health. */
void hud_draw(canvas *page, rect area, const quest_view *view);

#endif
