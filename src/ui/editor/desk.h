/* How the editor looks: the view from the cursor, the slice beside it, and the lines below. */
#ifndef MEIRO_UI_EDITOR_DESK_H
#define MEIRO_UI_EDITOR_DESK_H

#include "store/edit_schema.h"
#include "ui/ui.h"
#include "view/slice.h"
#include "view/words.h"

typedef struct desk {
    document open;
    bool carving;
    bool dragging; /* the map keeps still under the pointer */
    phrase message;
    bool surveyed; /* `survey` is of the maze as it is; until then, `percent` of it is done */
    int percent;
    edit_survey survey;
    slice map; /* as it was last drawn */
} desk;

/* The state is a desk. */
void desk_draw(ui *app, void *state);

#endif
