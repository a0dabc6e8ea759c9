/* A tiny maze that teaches turning, pitching and climbing. */
#ifndef MEIRO_UI_WALK_LESSON_H
#define MEIRO_UI_WALK_LESSON_H

#include "ui/ui.h"

/* Returns when it is won, skipped or left. Nothing is saved. */
void lesson_show(ui *app);

#endif
