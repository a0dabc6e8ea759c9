#include "ui/widget/meter.h"

#include "ui/widget/dialog.h"
#include "ui/widget/hints.h"

enum { FIRST_POLL_MS = 15, POLL_EVERY_MS = 40 };

static void draw_meter(ui *app, void *state)
{
    const meter *bar = state;
    const rect inside = dialog_frame(app, bar->task, 1);
    const int cols = inside.cols - 5;
    canvas_fill(&app->page, (rect){inside.x, inside.y, cols, 1}, '.', INK_DIM);
    canvas_fill(&app->page, (rect){inside.x, inside.y, (int)(cols * bar->share), 1}, '#',
                INK_GREEN);
    canvas_print(&app->page, inside.x + cols, inside.y, INK_PLAIN, "%4d%%",
                 (int)(100 * bar->share));
    hints_draw_below(app, (const hint[]){{{ACTION_CANCEL}, "cancel"}, {{0}, NULL}});
}

static bool report(void *context, const char *task, uint64_t done, uint64_t total)
{
    meter *bar = context;
    if (term_now() < bar->next_poll)
        return true;
    bar->next_poll = term_now() + POLL_EVERY_MS;
    bar->task = task;
    bar->share = done < total ? (double)done / (double)total : total > 0;
    return ui_poll(bar->app, &(screen){ON_MENU, draw_meter, bar, bar->under, NULL});
}

const meiro_progress *meter_start(meter *bar, ui *app, const screen *under)
{
    *bar = (meter){{report, bar}, app, under, app->woke + FIRST_POLL_MS, "", 0};
    return &bar->progress;
}
