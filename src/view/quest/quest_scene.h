/* The first-person view of a quest. */
#ifndef MEIRO_VIEW_QUEST_QUEST_SCENE_H
#define MEIRO_VIEW_QUEST_QUEST_SCENE_H

#include "game/quest/view.h"
#include "view/scene.h"

/* What one frame shows. */
typedef struct quest_frame {
    const quest_view *view;
    const quest_events *events;  /* the hero's, which led to `view` */
    double share;                /* how far through them the frame is: from 0 to 1, at rest */
    const quest_world *forecast; /* the world after forecast_action, to preview it; else NULL */
} quest_frame;

/*
 * Draws a scene that has its maze, eye and settings, with all that is in the quest. Foes outside
 * the picture are labelled at its edges. During a tip the eye swings by itself.
 */
void quest_scene_draw(canvas *page, rect area, scene picture, const quest_frame *frame);

#endif
