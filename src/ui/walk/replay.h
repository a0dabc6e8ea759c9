/* Watching the route of a finished game. */
#ifndef MEIRO_UI_WALK_REPLAY_H
#define MEIRO_UI_WALK_REPLAY_H

#include "game/walk.h"
#include "ui/ui.h"

/* Returns at the goal, or at any key. */
void replay_show(ui *app, const walk *played);

#endif
