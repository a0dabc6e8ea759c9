/* The settings, beside a view that shows each change. Changes are kept in the settings file. */
#ifndef MEIRO_UI_SETTINGS_SCREEN_H
#define MEIRO_UI_SETTINGS_SCREEN_H

#include "core/generate.h"
#include "ui/ui.h"

/* Draws a view in an area from scene_fit. */
typedef void settings_preview(ui *app, void *state, rect area);

/*
 * Unless `recipe` is NULL, the screen also offers X, Y and Z for a new maze, and returns whether
 * one was asked for.
 */
bool settings_screen(ui *app, settings_preview *preview, void *state, meiro_recipe *recipe);

#endif
