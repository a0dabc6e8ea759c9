#include "ui/widget/layout.h"

#include "view/scene.h"

enum { LEAST_PANEL_COLS = 21, WIDEST_PANEL = 101 };

void layout_split(rect area, rect *view, rect *panel)
{
    const int gap = area.cols < 60 ? 1 : 3;
    const int third = area.cols / 3 < PANEL_COLS ? area.cols / 3 : PANEL_COLS;
    const int least = third > LEAST_PANEL_COLS ? third : LEAST_PANEL_COLS;
    *view = scene_fit((rect){area.x, area.y, area.cols - least - gap, area.rows});
    const int rest = area.cols - view->cols - gap;
    const int cols = rest < WIDEST_PANEL ? rest : WIDEST_PANEL;
    view->x = area.x + (rest - cols) / 2;
    *panel = (rect){view->x + view->cols + gap, area.y, cols, area.rows};
}

/* With `describe`, the message gets spare rows, so that the cursor at its start never moves. */
int layout_message_rows(const ui *app)
{
    return app->look.value[SETTING_DESCRIBE] ? 2 + (app->page.cols < 80) : 1;
}

void layout_draw_message(ui *app, rect area, ink color, const char *text)
{
    canvas *page = &app->page;
    const int rows = canvas_wrap(page, (rect){.cols = area.cols}, INK_PLAIN, text);
    const int extra = rows > area.rows ? rows - area.rows : 0;
    area.y -= extra;
    area.rows += extra;
    canvas_fill(page, area, ' ', INK_PLAIN);
    canvas_wrap(page, area, color, text);
    if (app->look.value[SETTING_DESCRIBE]) {
        page->cursor_x = 0;
        page->cursor_y = area.y;
    }
}
