#include "ui/maze/display.h"

#include "core/bounds.h"
#include "ui/maze/panels.h"
#include "ui/widget/layout.h"
#include "view/model_near.h"

#include <stdlib.h>
#include <string.h>

enum {
    FACT_ROWS = 4,     /* a heading, the openings, which may take two, and the bearing */
    ROOMY_ROWS = 15,   /* a lone panel with fewer has the short form of everything */
    SPACED_ROWS = 20,  /* one with so many, besides the game's own, can spare a blank row */
    LEAST_MAP_ROWS = 3 /* the player's cell with its corners, which show foes above and below */
};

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

static void plot(const void *context, const slice *map)
{
    const maze_display *shown = context;
    /* A table's marks come first, so that they hide no creature and no player. */
    if (shown->app->table)
        shown->app->table_hooks->plot(shown->app, shown->app->table, map);
    shown->painter->plot(shown, map);
}

model_marks display_marks(const maze_display *shown)
{
    return (model_marks){plot, shown};
}

void display_draw_map(const maze_display *shown, const slice *map, const list *route)
{
    canvas *page = &shown->app->page;
    slice_draw(page, map);
    if (route)
        slice_route(page, map, shown->view->player.cell, route);
    plot(shown, map);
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

static bool has_buttons(const maze_display *shown)
{
    return shown->app->look.value[SETTING_MOUSE] && !shown->watched;
}

/* All that a small screen has beside the scene. The message covers its last `covered` rows. */
static void draw_lone_panel(maze_display *shown, rect panel, int covered)
{
    canvas *page = &shown->app->page;
    const maze_painter *painter = shown->painter;
    const bool roomy = panel.rows >= ROOMY_ROWS;
    const int end = panel.y + panel.rows - covered;
    if (has_buttons(shown) && roomy)
        panels_draw_buttons(shown->app, panels_take_rows(&panel, 1));
    panels_take_rows(&panel, panel.rows >= SPACED_ROWS + painter->panel_rows);
    if (painter->panel && roomy) {
        painter->panel(shown->view, page, panels_take_rows(&panel, painter->panel_rows));
    } else if (painter->panel) {
        /* At the top, where a long message cannot cover it. */
        const int rows = meiro_clamp(end - panel.y - LEAST_MAP_ROWS, 1, 2);
        painter->panel(shown->view, page, (rect){panel.x, panel.y, panel.cols, rows});
        panel.y += rows;
        panel.rows -= rows;
    }
    panels_draw_facts(shown->app, &panel, shown->view->maze, shown->view->player,
                      roomy || !painter->panel);
    if (shown->app->look.value[SETTING_MAP] == MAP_OFF)
        return;
    panel.rows = meiro_min(panel.rows, end - panel.y);
    const int heading = panel.rows > LEAST_MAP_ROWS;
    const slice map =
        display_map(shown, (rect){panel.x, panel.y + heading, panel.cols, panel.rows - heading});
    if (heading)
        panels_draw_level_row(page, panel, &map);
    shown->levels.maps[shown->levels.count++] = map;
}

static void draw_facts(const maze_display *shown, rect area)
{
    canvas *page = &shown->app->page;
    area = panels_draw_heading(page, area, INK_PLAIN, "You", "");
    if (has_buttons(shown))
        panels_draw_buttons(shown->app, panels_take_rows(&area, 1));
    if (shown->painter->panel)
        shown->painter->panel(shown->view, page,
                              panels_take_rows(&area, shown->painter->panel_rows));
    panels_list_facts(shown->app, area, shown->view->maze, shown->view->player);
}

static void draw_maps(const maze_display *shown)
{
    const meiro_point player = meiro_maze_point(shown->view->maze, shown->view->player.cell);
    for (int i = 0; i < shown->levels.count; i++) {
        const slice *map = &shown->levels.maps[i];
        display_draw_map(shown, map, shown->route);
        if (map->focus.z != player.z)
            slice_plumb(&shown->app->page, map, player);
    }
}

static void draw_model(maze_display *shown, rect area)
{
    slice map = display_map(shown, area);
    const camera eye = display_camera(shown);
    area.rows--;
    map.focus = shown->model_centre =
        levels_follow(shown->model_centre, &map, model_span(map.maze->size, area));
    panels_draw_model(shown->app, map, shown->view->player, &eye, display_marks(shown));
}

static void arrange(maze_display *shown, rect area)
{
    const int *value = shown->app->look.value;
    const arrangement_needs needs = {
        area, value[SETTING_MAP] == MAP_OFF ? (meiro_point){0, 0, 0} : shown->view->maze->size,
        FACT_ROWS + shown->painter->panel_rows + has_buttons(shown)};
    if (value[SETTING_DESCRIBE]) {
        /* A screen reader would read out whatever changes in the other parts. */
        shown->needs = (arrangement_needs){0};
        shown->parts = (arrangement){0};
        layout_split(area, &shown->parts.scene, &shown->parts.panel);
    } else if (memcmp(&needs, &shown->needs, sizeof needs) != 0) {
        shown->needs = needs;
        shown->parts = arrangement_choose(&needs);
    }
}

/* Fills the last rows of the area, and takes them off it. */
static void draw_status(const maze_display *shown, rect *area)
{
    enum { ONE_ROW_COLS = 64, HINT_ROW_ROWS = 18 }; /* the least screens that have room for those */
    ui *app = shown->app;
    const pose player = shown->view->player;
    const meiro_point at = meiro_maze_point(shown->view->maze, player.cell);
    const bool narrow = area->cols < ONE_ROW_COLS,
               short_of_rows = narrow && area->rows < HINT_ROW_ROWS;
    panels_take_rows(area, !short_of_rows);
    const rect rows = panels_take_rows(area, 1 + narrow);
    app->status_y = rows.y;
    int x = canvas_print(&app->page, 0, rows.y, INK_PLAIN, "X:%d Y:%d Z:%d  Facing:%s  ", at.x,
                         at.y, at.z, meiro_dir_name(player.orientation.facing));
    /* Someone who only watches needs the caption, so the hints go into the row above it. */
    if (short_of_rows && shown->watched)
        app->hint_row = (rect){x, rows.y, area->cols - x, 1};
    x = canvas_print(&app->page, narrow ? 0 : x, rows.y + narrow, INK_PLAIN, "Top:%s  Steps:%u  ",
                     meiro_dir_name(player.orientation.top), shown->view->steps);
    const int spare = area->cols - x - canvas_measure(shown->caption.text);
    if (short_of_rows && !shown->watched)
        app->hint_row = (rect){x, rows.y + 1, area->cols - x, 1};
    else
        canvas_print(&app->page, x + (spare > 0 ? spare : 0), rows.y + narrow, INK_DIM, "%s",
                     shown->caption.text);
    hints_draw_below(app, shown->hints);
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
        add_sentence(
            &text, words_describe(shown->view->maze, shown->view->known, shown->view->player).text);
    return *text.text ? text
                      : words_notable(shown->view->maze, shown->view->known, shown->view->player);
}

static void draw_display(ui *app, void *state)
{
    maze_display *shown = state;
    const arrangement *parts = &shown->parts;
    const phrase text = message_of(shown);
    rect area = canvas_area(&app->page);
    draw_status(shown, &area);
    const rect message = panels_take_rows(&area, layout_message_rows(app));
    const int text_rows = canvas_wrap(&app->page, (rect){.cols = area.cols}, INK_PLAIN, text.text);
    arrange(shown, area);
    display_draw_scene(shown, parts->scene);
    shown->levels.count = 0;
    if (parts->panel.rows > 0)
        draw_lone_panel(shown, parts->panel, meiro_max(text_rows - message.rows, 0));
    if (parts->level_count > 0)
        levels_place(app, &shown->levels, parts, display_map(shown, area));
    draw_maps(shown);
    if (parts->facts.rows > 0)
        draw_facts(shown, parts->facts);
    if (parts->log.rows > 0)
        panels_draw_log(app, parts->log, &shown->messages);
    if (parts->model.rows > 0)
        draw_model(shown, parts->model);
    layout_draw_message(app, message,
                        shown->messages.fresh || *shown->advice.text ? INK_BOLD : INK_PLAIN,
                        text.text);
}

screen display_screen(maze_display *shown)
{
    return (screen){shown->view->type->keys, draw_display, shown, NULL, shown->help};
}
