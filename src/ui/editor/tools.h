/* Turns keys and the mouse into the editor's commands. */
#ifndef MEIRO_UI_EDITOR_TOOLS_H
#define MEIRO_UI_EDITOR_TOOLS_H

#include "ui/editor/editor_view.h"

/* Set `app`, `own` and `shown`, and leave the rest zero. */
typedef struct tools {
    ui *app;
    const screen *own;
    editor_view *shown;

    meiro_faces pressed_edges; /* what the button went down on, until the pointer carves */
    size_t done_at_press;
    int last_mark; /* its row in the list of marks */
} tools;

void tools_use(tools *state, input got);

#endif
