/* The help screen. */
#ifndef MEIRO_UI_WIDGET_HELP_H
#define MEIRO_UI_WIDGET_HELP_H

#include "ui/ui.h"

/* The keys that work on a screen, as they are bound, and then that screen's own text. */
void help_show(ui *app, const screen *about);

#endif
