/* How the editor looks: the view from the cursor, the slice beside it, and the lines below. */
#ifndef MEIRO_UI_EDITOR_EDITOR_VIEW_H
#define MEIRO_UI_EDITOR_EDITOR_VIEW_H

#include "game/quest/locks.h"
#include "store/edit_schema.h"
#include "ui/ui.h"
#include "view/slice.h"
#include "view/words.h"

typedef struct editor_view {
    document open;
    bool carving;
    bool dragging; /* the map keeps still under the pointer */
    phrase message;
    bool solved; /* `route` is of the maze as it is; until then, `percent` of it is done */
    int percent;
    meiro_start_goal route;
    quest_lockout lockout; /* found together with `route` */
    slice map;             /* as it was last drawn */
} editor_view;

/* The state is an editor_view. */
void editor_view_draw(ui *app, void *state);

#endif
