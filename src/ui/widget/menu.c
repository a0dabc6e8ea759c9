#include "ui/widget/menu.h"

static void draw_row(ui *app, const menu *choices, int index, rect line)
{
    canvas *page = &app->page;
    const menu_row row = choices->row(choices->context, index);
    const bool chosen = index == choices->chosen;
    const ink color = chosen ? INK_REVERSE : INK_PLAIN;
    const int end = line.x + line.cols - (row.adjustable ? 3 : 1);
    const int value_x = end - canvas_measure(row.value.text);
    ui_zone(app, line, ACTION_CHOOSE, index);
    canvas_fill(page, line, ' ', color);
    canvas_text(page, line.x + 1, line.y, value_x - line.x - (row.adjustable ? 4 : 2), color,
                row.label.text);
    canvas_text(page, value_x, line.y, end - value_x, color, row.value.text);
    if (row.adjustable) {
        ui_zone(app, (rect){value_x - 3, line.y, 3, 1}, ACTION_CURSOR_LEFT, index);
        ui_zone(app, (rect){end, line.y, 3, 1}, ACTION_CURSOR_RIGHT, index);
        canvas_put(page, value_x - 2, line.y, '<', chosen ? color : INK_DIM);
        canvas_put(page, end + 1, line.y, '>', chosen ? color : INK_DIM);
    }
    if (chosen && row.takes_digits)
        ui_take_digits(app);
    if (chosen && app->look.value[SETTING_DESCRIBE]) {
        page->cursor_x = line.x + 1;
        page->cursor_y = line.y;
    }
}

void menu_draw(ui *app, menu *choices, rect area, int help_rows)
{
    const int rows =
        area.rows - help_rows < choices->count ? area.rows - help_rows : choices->count;
    choices->rows = rows;
    if (choices->first > choices->count - rows)
        choices->first = choices->count - rows;
    if (choices->first > choices->chosen)
        choices->first = choices->chosen;
    if (choices->first <= choices->chosen - rows)
        choices->first = choices->chosen - rows + 1;
    for (int i = 0; i < rows; i++)
        draw_row(app, choices, choices->first + i, (rect){area.x, area.y + i, area.cols - 1, 1});

    const int edge = area.x + area.cols - 1;
    if (choices->first > 0)
        ui_button(app, edge, area.y, ACTION_PAGE_UP, "^");
    if (choices->first + rows < choices->count)
        ui_button(app, edge, area.y + rows - 1, ACTION_PAGE_DOWN, "v");
    const int gap = area.rows - rows > 2;
    canvas_wrap(&app->page,
                (rect){area.x + 1, area.y + rows + gap, area.cols - 2, area.rows - rows - gap},
                INK_DIM, choices->row(choices->context, choices->chosen).help.text);
}

static void move_by(menu *choices, int rows)
{
    const int to = choices->chosen + rows;
    choices->chosen = to < 0 ? 0 : to < choices->count ? to : choices->count - 1;
}

action menu_steer(menu *choices, input got)
{
    if (got.item != NO_ITEM)
        choices->chosen = got.item;
    if (got.kind == INPUT_WHEEL)
        move_by(choices, got.key == KEYCODE_UP ? -1 : 1);
    switch (got.action) {
    case ACTION_CURSOR_UP:
    case ACTION_PREVIOUS:
        choices->chosen = (choices->chosen + choices->count - 1) % choices->count;
        return ACTION_NONE;
    case ACTION_CURSOR_DOWN:
    case ACTION_NEXT:
        choices->chosen = (choices->chosen + 1) % choices->count;
        return ACTION_NONE;
    case ACTION_PAGE_UP:
    case ACTION_PAGE_DOWN:
        move_by(choices, got.action == ACTION_PAGE_UP ? -choices->rows : choices->rows);
        return ACTION_NONE;
    default:
        return got.action;
    }
}
