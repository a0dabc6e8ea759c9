/* Reminders of keys, which follow the real bindings and take clicks. */
#ifndef MEIRO_UI_WIDGET_HINTS_H
#define MEIRO_UI_WIDGET_HINTS_H

#include "ui/ui.h"
#include "view/words.h"

/* A list of these ends with one that has no label. */
typedef struct hint {
    action actions[4]; /* four that are on the arrow keys read "arrows" */
    const char *label;
} hint;

/* The first key of an action, or "no key". */
key_name hints_key(const ui *app, action what);

/* Adds an action's first key between two texts. If it has no key, adds nothing and gives false. */
bool hints_mention(const ui *app, phrase *words, const char *before, action what,
                   const char *after);

/*
 * Draws those that have a key, in a row. Where not all fit, HINT_CURSOR is left out first, then the
 * others from the end, but never the last two.
 */
void hints_draw(ui *app, rect row, const hint *all);

/* hints_draw in the ui's `hint_row`. */
void hints_draw_below(ui *app, const hint *hints);

#define HINT_CURSOR(label)                                                                         \
    {                                                                                              \
        {ACTION_CURSOR_UP, ACTION_CURSOR_LEFT, ACTION_CURSOR_DOWN, ACTION_CURSOR_RIGHT}, label     \
    }

#endif
