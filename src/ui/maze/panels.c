#include "ui/maze/panels.h"

#include "core/bounds.h"
#include "ui/widget/layout.h"
#include "view/model_near.h"

#include <math.h>

enum { LABEL_COLS = 7 };

rect panels_take_rows(rect *area, int rows)
{
    area->rows -= rows;
    return (rect){area->x, area->y + area->rows, area->cols, rows};
}

rect panels_draw_heading(canvas *page, rect area, ink color, const char *title, const char *note)
{
    const ink line = INK_DIM | INK_UNDERLINE;
    canvas_fill(page, (rect){area.x, area.y, area.cols, 1}, ' ', line);
    const int end = canvas_text(page, area.x, area.y, area.cols, color | INK_UNDERLINE, title);
    const int x = area.x + area.cols - canvas_measure(note);
    if (x > end)
        canvas_text(page, x, area.y, area.cols, line, note);
    return (rect){area.x, area.y + 1, area.cols, area.rows - 1};
}

void panels_draw_level_row(canvas *page, rect row, const slice *map)
{
    const phrase levels = words_count((uint64_t)map->maze->size.z, "level");
    canvas_text(page, row.x, row.y, row.cols, INK_DIM,
                phrase_of("Z:%d  (%s)", map->focus.z, levels.text).text);
    canvas_text(page, row.x + row.cols - 3, row.y, 3, INK_DIM, "N^");
}

static int indent_of(rect area)
{
    return area.cols < PANEL_COLS ? LABEL_COLS - 1 : LABEL_COLS;
}

static int rows_of_fact(canvas *page, rect area, const char *text)
{
    const rect room = {.cols = area.cols - indent_of(area)};
    return meiro_clamp(canvas_wrap(page, room, INK_PLAIN, text), 1, 2);
}

static void draw_fact(canvas *page, rect area, const char *label, const char *text)
{
    const int indent = indent_of(area);
    canvas_text(page, area.x, area.y, area.cols, INK_DIM, label);
    canvas_wrap(page, (rect){area.x + indent, area.y, area.cols - indent, area.rows}, INK_PLAIN,
                text);
}

static void take_fact(canvas *page, rect *area, const char *label, const char *text)
{
    /* A narrow panel always keeps two rows, so that the map above stays still. */
    const bool two = area->cols < PANEL_COLS - 4 && area->rows > 8;
    draw_fact(page, panels_take_rows(area, two ? 2 : rows_of_fact(page, *area, text)), label, text);
}

void panels_draw_facts(ui *app, rect *area, const meiro_maze *maze, pose player, bool bearing)
{
    if (bearing && app->look.value[SETTING_BEARING])
        take_fact(&app->page, area, "Goal:", words_bearing(maze, player.cell).text);
    take_fact(&app->page, area, "Open:", words_open(maze, player).text);
}

void panels_list_facts(ui *app, rect area, const meiro_maze *maze, pose player)
{
    const phrase open = words_open(maze, player);
    const int rows = rows_of_fact(&app->page, area, open.text);
    draw_fact(&app->page, (rect){area.x, area.y, area.cols, rows}, "Open:", open.text);
    if (app->look.value[SETTING_BEARING])
        draw_fact(&app->page, (rect){area.x, area.y + rows, area.cols, area.rows - rows},
                  "Goal:", words_bearing(maze, player.cell).text);
}

void panels_draw_buttons(ui *app, rect row)
{
    static const struct {
        action what;
        const char *label;
    } buttons[] = {{ACTION_TURN_LEFT, "[left]"},
                   {ACTION_ADVANCE, "[forward]"},
                   {ACTION_TURN_RIGHT, "[right]"},
                   {ACTION_PITCH_UP, "[up]"},
                   {ACTION_PITCH_DOWN, "[down]"}};
    enum { BUTTONS = sizeof buttons / sizeof buttons[0] };
    const bool worded = row.cols >= PANEL_COLS - (BUTTONS - 1);
    const int gap = !worded || row.cols >= PANEL_COLS;
    for (int i = 0; i < BUTTONS; i++) {
        const char brief[] = {'[', "<^>ud"[i], ']', '\0'};
        row.x =
            gap + ui_button(app, row.x, row.y, buttons[i].what, worded ? buttons[i].label : brief);
    }
}

void panels_draw_log(ui *app, rect area, const message_log *messages)
{
    ui_zone(app, area, ACTION_MESSAGES, NO_ITEM);
    area = panels_draw_heading(&app->page, area, INK_PLAIN, "Messages", "");
    /* A blank row parts it from what is below, where one can be spared. */
    area.rows -= area.rows > 4;
    message_log_draw(&app->page, area, messages);
}

/* Clockwise from north. Looking up or down, it is the way that pitching back would face. */
static double heading_of(const camera *eye)
{
    const vector level = vector_add(eye->ahead, eye->up, -eye->ahead.z);
    return atan2(level.x, -level.y);
}

void panels_draw_model(ui *app, slice map, pose player, const camera *eye, model_marks marks)
{
    ui_zone(app, map.area, ACTION_MAP_3D, NO_ITEM);
    const double turn = -heading_of(eye);
    const meiro_dir north = (meiro_dir)((lround(turn / QUARTER_TURN) + 4) % 4);
    map.area = panels_draw_heading(&app->page, map.area, INK_PLAIN, "Map in 3D",
                                   phrase_of("N%c", (char)slice_glyph_of_dir(north)).text);
    model_draw_near(&app->page, &map, player, turn, &marks);
}
