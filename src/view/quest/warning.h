/* What will hurt a hero who stays put, and how to get clear. */
#ifndef MEIRO_VIEW_QUEST_WARNING_H
#define MEIRO_VIEW_QUEST_WARNING_H

#include "game/quest/view.h"
#include "view/words.h"

/* "Ram charges in 2 (-5)! Safe: left, climb down." Empty while the hero's cell is safe. */
phrase warning_line(const quest_view *view);

#endif
