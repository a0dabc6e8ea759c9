/* The list of scores, for the screen and for `meiro scores`. */
#ifndef MEIRO_UI_SCORES_SCREEN_H
#define MEIRO_UI_SCORES_SCREEN_H

#include "store/scores.h"
#include "ui/ui.h"

/* Leaves out the columns that do not fit in `cols`. Nothing that it writes is a control code. */
void scores_write(FILE *out, int cols, const scores *all);

void scores_screen(ui *app, const screen *under);

#endif
