#include "ui/cockpit/dashboard.h"

#include <string.h>

enum { LEAST_PANEL_COLS = 21, PANEL_COLS = 36, WIDEST_PANEL = 101, LABEL_COLS = 7 };

camera dashboard_camera(const cockpit *seat)
{
    const camera resting = camera_at(cockpit_maze(seat), cockpit_player(seat));
    if (seat->grab.down && seat->grab.moved)
        return camera_swing(resting, seat->grab.turn, seat->grab.pitch);
    return motion_camera(&seat->move, resting);
}

slice dashboard_map(const cockpit *seat, rect area)
{
    const settings look = cockpit_look(seat);
    const meiro_maze *maze = cockpit_maze(seat);
    return (slice){.maze = maze,
                   .known = cockpit_known(seat),
                   .all = look.value[SETTING_MAP] == MAP_ALL,
                   .style = (line_style)look.value[SETTING_STYLE],
                   .area = area,
                   .focus = meiro_maze_point(maze, cockpit_player(seat).cell)};
}

void dashboard_draw_map(const cockpit *seat, const slice *map, const list *route)
{
    canvas *page = &seat->app->page;
    slice_draw(page, map);
    if (route)
        slice_route(page, map, cockpit_player(seat).cell, route);
    if (seat->hooks->plot)
        seat->hooks->plot(seat->game, page, map);
    slice_player(page, map, cockpit_player(seat));
}

static void draw_pointers(const cockpit *seat, rect view)
{
    /* By side: the label, and its place in halves of the view. */
    static const struct {
        const char *label;
        int across, down;
    } pointers[MEIRO_DIRS] = {{NULL, 1, 1},    {" >>> ", 2, 1},       {" behind ", 1, 2},
                              {" <<< ", 0, 1}, {" ^ above ^ ", 1, 0}, {" v below v ", 1, 2}};
    const meiro_faces sides =
        meiro_orientation_walls(cockpit_player(seat).orientation, seat->pointing);
    for (meiro_side side = MEIRO_RIGHT; side <= MEIRO_BELOW; side++) {
        const int spare = view.cols - canvas_measure(pointers[side].label);
        const int y = view.y + (view.rows - 1) * pointers[side].down / 2 - (side == MEIRO_BACK);
        if (sides >> side & 1)
            canvas_text(&seat->app->page, view.x + spare * pointers[side].across / 2, y, view.cols,
                        INK_REVERSE | INK_BOLD, pointers[side].label);
    }
}

void dashboard_draw_view(cockpit *seat, rect area)
{
    const settings look = cockpit_look(seat);
    scene view = {.maze = cockpit_maze(seat),
                  .eye = dashboard_camera(seat),
                  .look = &look,
                  .known = cockpit_known(seat)};
    if (seat->hooks->dress)
        seat->hooks->dress(seat->game, &view, motion_share(&seat->move));
    scene_draw(&seat->app->page, area, &view);
    draw_pointers(seat, area);
}

void dashboard_split(rect area, rect *view, rect *panel)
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

/* Takes rows off the bottom of an area, and returns them. */
static rect take_rows(rect *area, int rows)
{
    area->rows -= rows;
    return (rect){area->x, area->y + area->rows, area->cols, rows};
}

static void draw_fact(canvas *page, rect *panel, const char *label, const char *text)
{
    /* A narrow panel always keeps two rows, so that the map above stays still. */
    const int indent = panel->cols < PANEL_COLS ? LABEL_COLS - 1 : LABEL_COLS;
    const rect room = {.cols = panel->cols - indent};
    const bool two = panel->cols < PANEL_COLS - 4 && panel->rows > 8;
    const rect area = take_rows(panel, two || canvas_wrap(page, room, INK_PLAIN, text) > 1 ? 2 : 1);
    canvas_text(page, area.x, area.y, area.cols, INK_DIM, label);
    canvas_wrap(page, (rect){area.x + indent, area.y, room.cols, area.rows}, INK_PLAIN, text);
}

static void draw_buttons(ui *app, rect row)
{
    static const struct {
        action what;
        const char *label;
    } buttons[] = {{ACTION_TURN_LEFT, "[left]"},
                   {ACTION_ADVANCE, "[forward]"},
                   {ACTION_TURN_RIGHT, "[right]"},
                   {ACTION_PITCH_UP, "[up]"},
                   {ACTION_PITCH_DOWN, "[down]"}};
    for (size_t i = 0; i < sizeof buttons / sizeof buttons[0]; i++) {
        const char brief[] = {'[', "<^>ud"[i], ']', '\0'};
        row.x = 1 + ui_button(app, row.x, row.y, buttons[i].what,
                              row.cols < PANEL_COLS ? brief : buttons[i].label);
    }
}

static void draw_panel(cockpit *seat, rect panel)
{
    canvas *page = &seat->app->page;
    const meiro_maze *maze = cockpit_maze(seat);
    const pose player = cockpit_player(seat);
    const int *value = seat->app->look.value;
    const bool roomy = panel.rows >= 15;
    if (value[SETTING_MOUSE] && roomy)
        draw_buttons(seat->app, take_rows(&panel, 1));
    take_rows(&panel, panel.rows > 19 + seat->hooks->panel_rows);
    if (seat->hooks->panel && roomy) {
        seat->hooks->panel(seat->game, page, take_rows(&panel, seat->hooks->panel_rows));
    } else if (seat->hooks->panel) {
        /* At the top, where a long message cannot cover it. */
        seat->hooks->panel(seat->game, page, (rect){panel.x, panel.y, panel.cols, 2});
        panel.y += 2;
        panel.rows -= 2;
    }
    if (value[SETTING_BEARING] && (roomy || !seat->hooks->panel))
        draw_fact(page, &panel, "Goal:", words_bearing(maze, player.cell).text);
    draw_fact(page, &panel, "Open:", words_open(maze, player).text);

    seat->layout.map = (rect){0};
    if (value[SETTING_MAP] == MAP_OFF)
        return;
    canvas_print(page, panel.x, panel.y, INK_DIM, "Z:%d  (%s)",
                 meiro_maze_point(maze, player.cell).z,
                 words_count((uint64_t)maze->size.z, "level").text);
    canvas_text(page, panel.x + panel.cols - 3, panel.y, 3, INK_DIM, "N^");
    seat->layout.map = (rect){panel.x, panel.y + 1, panel.cols, panel.rows - 1};
    const slice map = dashboard_map(seat, seat->layout.map);
    dashboard_draw_map(seat, &map, &seat->trip.route.steps);
}

/* Fills the last rows of the area, and takes them off it. */
static void draw_status(const cockpit *seat, rect *area)
{
    enum { ONE_ROW_COLS = 64 };
    ui *app = seat->app;
    const pose player = cockpit_player(seat);
    const meiro_point at = meiro_maze_point(cockpit_maze(seat), player.cell);
    const bool narrow = area->cols < ONE_ROW_COLS, short_of_rows = narrow && area->rows < 18;
    if (!short_of_rows)
        hints_draw(app, take_rows(area, 1), seat->hooks->hints);
    const rect rows = take_rows(area, 1 + narrow);
    int x = canvas_print(&app->page, 0, rows.y, INK_PLAIN, "X:%d Y:%d Z:%d  Facing:%s  ", at.x,
                         at.y, at.z, meiro_dir_name(player.orientation.facing));
    x = canvas_print(&app->page, narrow ? 0 : x, rows.y + narrow, INK_PLAIN, "Top:%s  Steps:%u  ",
                     meiro_dir_name(player.orientation.top), seat->hooks->steps(seat->game));
    const int spare = area->cols - x - canvas_measure(seat->caption.text);
    if (short_of_rows)
        hints_draw(app, (rect){x, rows.y + 1, area->cols - x, 1}, seat->hooks->hints);
    else
        canvas_print(&app->page, x + (spare > 0 ? spare : 0), rows.y + narrow, INK_DIM, "%s",
                     seat->caption.text);
}

static void add_sentence(phrase *text, const char *sentence)
{
    phrase_add(text, "%s%s", *text->text && *sentence ? " " : "", sentence);
}

static phrase message_of(const cockpit *seat)
{
    const bool describe = seat->app->look.value[SETTING_DESCRIBE];
    phrase text = {""};
    /* The news gives way, since the advice may be a warning. */
    phrase_add(&text, "%.*s", (int)(sizeof text.text - 2 - strlen(seat->advice.text)),
               message_log_now(&seat->said));
    add_sentence(&text, seat->advice.text);
    if (seat->hooks->notable && (describe || !*text.text))
        add_sentence(&text, seat->hooks->notable(seat->game).text);
    if (describe)
        add_sentence(&text, words_describe(cockpit_maze(seat), cockpit_player(seat)).text);
    return *text.text ? text : words_notable(cockpit_maze(seat), cockpit_player(seat));
}

/* A description gets the rows that it needs, so that the cursor at its start keeps still. */
int dashboard_message_rows(const ui *app)
{
    return app->look.value[SETTING_DESCRIBE] ? 2 + (app->page.cols < 80) : 1;
}

void dashboard_draw_message(ui *app, rect area, ink color, const char *text)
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

void dashboard_draw(ui *app, void *state)
{
    cockpit *seat = state;
    rect area = canvas_area(&app->page), panel;
    draw_status(seat, &area);
    const rect message = take_rows(&area, dashboard_message_rows(app));
    dashboard_split(area, &seat->layout.view, &panel);
    dashboard_draw_view(seat, seat->layout.view);
    draw_panel(seat, panel);
    dashboard_draw_message(app, message,
                           seat->said.fresh || *seat->advice.text ? INK_BOLD : INK_PLAIN,
                           message_of(seat).text);
}
