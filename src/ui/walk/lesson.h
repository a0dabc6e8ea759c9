/* A tiny maze that teaches turning, pitching and climbing. */
#ifndef MEIRO_UI_WALK_LESSON_H
#define MEIRO_UI_WALK_LESSON_H

#include "ui/ui.h"

/* Whether this user has ever finished it. */
bool lesson_finished(void);

/* Plays until it is finished, skipped or left, with no save. Returns whether it was finished. */
bool lesson_show(ui *app);

#endif
