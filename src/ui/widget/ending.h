/* The box at the end of a game. */
#ifndef MEIRO_UI_WIDGET_ENDING_H
#define MEIRO_UI_WIDGET_ENDING_H

#include "ui/session.h"
#include "ui/widget/hints.h"

/*
 * Shows how the game went, and whether its score was lost, with `choices` and those of going to the
 * menu and quitting. Returns the action that is chosen.
 */
action ending_ask(ui *app, const screen *under, const char *title, const char *text,
                  const session *ended, const hint *choices);

#endif
