/* The first-person view of a quest. */
#ifndef MEIRO_VIEW_QUEST_QUEST_SCENE_H
#define MEIRO_VIEW_QUEST_QUEST_SCENE_H

#include "view/quest/frame.h"
#include "view/scene.h"

/*
 * Draws a scene that has its maze, eye and settings, with all that is in the quest. Foes outside
 * the picture are labelled at its edges. During a tip the eye swings by itself.
 */
void quest_scene_draw(canvas *page, rect area, scene picture, const quest_frame *frame);

#endif
