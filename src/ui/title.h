/* The title menu. */
#ifndef MEIRO_UI_TITLE_H
#define MEIRO_UI_TITLE_H

#include "ui/ui.h"

/* Runs one game after another, until the player quits. */
void title_screen(ui *app);

#endif
