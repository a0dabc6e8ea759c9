/* What one frame of a quest shows. */
#ifndef MEIRO_VIEW_QUEST_FRAME_H
#define MEIRO_VIEW_QUEST_FRAME_H

#include "game/quest/view.h"

typedef struct quest_frame {
    const quest_view *view;
    const quest_events *events;  /* the hero's, which led to `view` */
    double share;                /* how far through them the frame is: from 0 to 1, at rest */
    const quest_world *forecast; /* the world after forecast_action, to preview it; else NULL */
} quest_frame;

#endif
