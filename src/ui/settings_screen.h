/* The settings, beside a view that shows each change. Changes are kept in the settings file. */
#ifndef MEIRO_UI_SETTINGS_SCREEN_H
#define MEIRO_UI_SETTINGS_SCREEN_H

#include "core/generate.h"
#include "ui/ui.h"

/* The picture beside the settings. */
typedef struct settings_preview {
    void (*draw)(ui *app, void *state, rect area); /* in an area from scene_fit */
    void (*changed)(void *state); /* is called after a change, before it is drawn; may be NULL */
    void *state;
} settings_preview;

/*
 * Unless `recipe` is NULL, the screen also offers X, Y and Z for a new maze, and returns whether
 * one was asked for.
 */
bool settings_screen(ui *app, const settings_preview *preview, meiro_recipe *recipe);

#endif
