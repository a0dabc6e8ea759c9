/* A progress bar for long work, which Escape cancels. Work that is quick never shows it. */
#ifndef MEIRO_UI_WIDGET_METER_H
#define MEIRO_UI_WIDGET_METER_H

#include "ui/ui.h"

typedef struct meter {
    meiro_progress progress;
    ui *app;
    const screen *under;
    int64_t next_look;
    const char *task;
    double share;
} meter;

/* Returns the meiro_progress to give to the work, during which `under` may be drawn, if not NULL.
 */
const meiro_progress *meter_start(meter *bar, ui *app, const screen *under);

#endif
