/* Showing what a tip or a drop would do, before the player commits to it. */
#ifndef MEIRO_UI_QUEST_PREVIEW_H
#define MEIRO_UI_QUEST_PREVIEW_H

#include "ui/maze/screen.h"

/*
 * Whether to tip the way that the hero then faces, for the player may turn and pitch to compare.
 * It asks nothing if the tip will be refused.
 */
bool preview_tip(maze_screen *play);

/* Whether to drop. It asks only if that would hurt the hero. */
bool preview_drop(maze_screen *play);

/* The hint for a shove or a shot now: the verb, and in brief what would come of it. */
const char *preview_shot(const quest_view *view);

/* The health that a step would cost the hero by setting off what stands in the way. */
int preview_blow(const quest_view *view, meiro_dir dir);

#endif
