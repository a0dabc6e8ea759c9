/* What a quest adds to the first-person screen, in play and in a replay. */
#ifndef MEIRO_UI_QUEST_PAINTER_H
#define MEIRO_UI_QUEST_PAINTER_H

#include "ui/maze/display.h"

/* It takes the display's `preview` for the quest_world of a forecast. */
extern const maze_painter quest_painter;

#endif
