/* Which of the materials in materials.h each face of a cell has. */
#ifndef MEIRO_VIEW_QUEST_TERRAIN_H
#define MEIRO_VIEW_QUEST_TERRAIN_H

#include "view/quest/frame.h"
#include "view/scene.h"

/* Its fields are private. */
typedef struct terrain_painter {
    const quest_view *view;
    bool shading, smoky;
    uint8_t flags[QUEST_MAX_CELLS];
} terrain_painter;

/* Gives the scene its tint and its surfaces. It fills in `painter`, and the scene points to that.
 */
void terrain_apply(terrain_painter *painter, const quest_frame *frame, scene *picture);

#endif
