#include "ui/maze/display.h"

#include "ui/widget/layout.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_COLS = 7 };

settings display_settings(const maze_display *shown)
{
    settings look = shown->app->look;
    if (!shown->view->type->in_maze->allows_aids) {
        look.value[SETTING_GHOST] = false;
        look.value[SETTING_TRANSPARENCY] = 0;
        if (look.value[SETTING_MAP] == MAP_ALL)
            look.value[SETTING_MAP] = MAP_SEEN;
    }
    return look;
}

void display_animate(maze_display *shown, pose before)
{
    const game_view *view = shown->view;
    const meiro_point way = pose_offset(view->maze, before.cell, view->player.cell);
    const bool turned = !meiro_orientation_equal(before.orientation, view->player.orientation);
    /* The camera can animate a step, a fall or a turn, but no longer move and no two at once. */
    if (shown->app->look.value[SETTING_ANIMATION] &&
        abs(way.x) + abs(way.y) + (way.z < 0 ? 1 : way.z) + turned <= 1)
        motion_start(&shown->move, camera_at(view->maze, before),
                     shown->painter->frames ? shown->painter->frames(shown->events)
                                            : MOTION_FRAMES);
}

camera display_camera(const maze_display *shown)
{
    const camera resting = camera_at(shown->view->maze, shown->view->player);
    if (shown->dragged)
        return camera_swing(resting, shown->drag_turn, shown->drag_pitch);
    return motion_camera(&shown->move, resting);
}

slice display_map(const maze_display *shown, rect area)
{
    const settings look = display_settings(shown);
    const meiro_maze *maze = shown->view->maze;
    return (slice){.maze = maze,
                   .known = shown->view->known,
                   .all = look.value[SETTING_MAP] == MAP_ALL,
                   .style = (line_style)look.value[SETTING_STYLE],
                   .area = area,
                   .focus = meiro_maze_point(maze, shown->view->player.cell)};
}

void display_draw_map(const maze_display *shown, const slice *map, const list *route)
{
    canvas *page = &shown->app->page;
    slice_draw(page, map);
    if (route)
        slice_route(page, map, shown->view->player.cell, route);
    shown->painter->plot(shown, map);
    if (shown->app->table)
        shown->app->table_hooks->plot(shown->app, shown->app->table, map);
    slice_player(page, map, shown->view->player);
}

static void draw_pointers(const maze_display *shown, rect view)
{
    /* By side: the label, and its place in halves of the view. */
    static const struct {
        const char *label;
        int across, down;
    } pointers[MEIRO_DIRS] = {{NULL, 1, 1},    {" >>> ", 2, 1},       {" behind ", 1, 2},
                              {" <<< ", 0, 1}, {" ^ above ^ ", 1, 0}, {" v below v ", 1, 2}};
    const meiro_faces sides =
        meiro_orientation_walls(shown->view->player.orientation, shown->pointers);
    for (meiro_side side = MEIRO_RIGHT; side <= MEIRO_BELOW; side++) {
        const int spare = view.cols - canvas_measure(pointers[side].label);
        const int y = view.y + (view.rows - 1) * pointers[side].down / 2 - (side == MEIRO_BACK);
        if (sides >> side & 1)
            canvas_text(&shown->app->page, view.x + spare * pointers[side].across / 2, y, view.cols,
                        INK_REVERSE | INK_BOLD, pointers[side].label);
    }
}

void display_draw_scene(const maze_display *shown, rect area)
{
    const settings look = display_settings(shown);
    const scene picture = {.maze = shown->view->maze,
                           .eye = display_camera(shown),
                           .look = &look,
                           .known = shown->view->known};
    shown->painter->draw_scene(shown, area, picture,
                               shown->animate_events ? motion_share(&shown->move) : 1);
    draw_pointers(shown, area);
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

static void draw_panel(maze_display *shown, rect panel)
{
    canvas *page = &shown->app->page;
    const meiro_maze *maze = shown->view->maze;
    const pose player = shown->view->player;
    const int *value = shown->app->look.value;
    const bool roomy = panel.rows >= 15;
    if (value[SETTING_MOUSE] && roomy && !shown->watched)
        draw_buttons(shown->app, take_rows(&panel, 1));
    take_rows(&panel, panel.rows > 19 + shown->painter->panel_rows);
    if (shown->painter->panel && roomy) {
        shown->painter->panel(shown->view, page, take_rows(&panel, shown->painter->panel_rows));
    } else if (shown->painter->panel) {
        /* At the top, where a long message cannot cover it. */
        shown->painter->panel(shown->view, page, (rect){panel.x, panel.y, panel.cols, 2});
        panel.y += 2;
        panel.rows -= 2;
    }
    if (value[SETTING_BEARING] && (roomy || !shown->painter->panel))
        draw_fact(page, &panel, "Goal:", words_bearing(maze, player.cell).text);
    draw_fact(page, &panel, "Open:", words_open(maze, player).text);

    shown->map_area = (rect){0};
    if (value[SETTING_MAP] == MAP_OFF)
        return;
    canvas_print(page, panel.x, panel.y, INK_DIM, "Z:%d  (%s)",
                 meiro_maze_point(maze, player.cell).z,
                 words_count((uint64_t)maze->size.z, "level").text);
    canvas_text(page, panel.x + panel.cols - 3, panel.y, 3, INK_DIM, "N^");
    shown->map_area = (rect){panel.x, panel.y + 1, panel.cols, panel.rows - 1};
    const slice map = display_map(shown, shown->map_area);
    display_draw_map(shown, &map, shown->route);
}

/* Fills the last rows of the area, and takes them off it. */
static void draw_status(const maze_display *shown, rect *area)
{
    enum { ONE_ROW_COLS = 64 };
    ui *app = shown->app;
    const pose player = shown->view->player;
    const meiro_point at = meiro_maze_point(shown->view->maze, player.cell);
    const bool narrow = area->cols < ONE_ROW_COLS, short_of_rows = narrow && area->rows < 18;
    if (!short_of_rows)
        hints_draw(app, take_rows(area, 1), shown->hints);
    const rect rows = take_rows(area, 1 + narrow);
    int x = canvas_print(&app->page, 0, rows.y, INK_PLAIN, "X:%d Y:%d Z:%d  Facing:%s  ", at.x,
                         at.y, at.z, meiro_dir_name(player.orientation.facing));
    /* Someone who only watches needs the caption, so the hints go into the row above it. */
    if (short_of_rows && shown->watched)
        hints_draw(app, (rect){x, rows.y, area->cols - x, 1}, shown->hints);
    x = canvas_print(&app->page, narrow ? 0 : x, rows.y + narrow, INK_PLAIN, "Top:%s  Steps:%u  ",
                     meiro_dir_name(player.orientation.top), shown->view->steps);
    const int spare = area->cols - x - canvas_measure(shown->caption.text);
    if (short_of_rows && !shown->watched)
        hints_draw(app, (rect){x, rows.y + 1, area->cols - x, 1}, shown->hints);
    else
        canvas_print(&app->page, x + (spare > 0 ? spare : 0), rows.y + narrow, INK_DIM, "%s",
                     shown->caption.text);
}

static void add_sentence(phrase *text, const char *sentence)
{
    phrase_add(text, "%s%s", *text->text && *sentence ? " " : "", sentence);
}

static phrase message_of(const maze_display *shown)
{
    const bool describe = shown->app->look.value[SETTING_DESCRIBE];
    phrase text = {""};
    /* The message is cut short if need be, since the advice may be a warning. */
    phrase_add(&text, "%.*s", (int)(sizeof text.text - 2 - strlen(shown->advice.text)),
               message_log_now(&shown->messages));
    add_sentence(&text, shown->advice.text);
    if (shown->painter->surroundings && (describe || !*text.text))
        add_sentence(&text, shown->painter->surroundings(shown->view, describe).text);
    if (describe)
        add_sentence(&text, words_describe(shown->view->maze, shown->view->player).text);
    return *text.text ? text : words_notable(shown->view->maze, shown->view->player);
}

static void draw_display(ui *app, void *state)
{
    maze_display *shown = state;
    rect area = canvas_area(&app->page), panel;
    draw_status(shown, &area);
    const rect message = take_rows(&area, layout_message_rows(app));
    layout_split(area, &shown->scene_area, &panel);
    display_draw_scene(shown, shown->scene_area);
    draw_panel(shown, panel);
    layout_draw_message(app, message,
                        shown->messages.fresh || *shown->advice.text ? INK_BOLD : INK_PLAIN,
                        message_of(shown).text);
}

screen display_screen(maze_display *shown)
{
    return (screen){shown->view->type->keys, draw_display, shown, NULL, shown->help};
}
