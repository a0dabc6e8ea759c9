#include "ui/maze/map_screen.h"

#include "view/model.h"

#include <math.h>

typedef struct map_view {
    const maze_display *shown;
    bool in_3d;
    meiro_point cursor;
    travel_route *route; /* from the player to the cursor */
    meiro_cell routed;   /* the cell that `route` was last found for */
    model_angle angle;
    double turned_from; /* while `swing` runs */
    motion swing;
    int grab_x, grab_y;
} map_view;

/* With more seen cells than this, a search is slow, so the cursor is drawn before it. */
enum { CELLS_SEARCHED_AT_ONCE = 100000 };

static const double turn_per_column = QUARTER_TURN / 24, tilt_step = 1 / 12.0;

static const char help[] =
    "\tReading the map\n" SLICE_LEGEND
    " A ? is an opening that you have not explored, and * the way to the cursor.\n\n"
    "\tIn 3D\n"
    "Lines are passages, and the brightest are on your level. A ? is still to explore. The cursor "
    "keys or a drag turn the model, and the keys for levels zoom.";

static slice whole_of(const maze_display *shown)
{
    int cols, rows;
    term_size(&cols, &rows);
    return display_map(shown, (rect){0, 0, cols, rows - 1});
}

static slice slice_of(const map_view *map)
{
    const canvas *page = &map->shown->app->page;
    slice level = display_map(map->shown, (rect){0, 1, page->cols, page->rows - 3});
    level.focus = map->cursor;
    level.exits = true;
    return level;
}

static bool can_jump(const map_view *map, meiro_cell cell)
{
    const slice level = slice_of(map);
    return display_settings(map->shown).value[SETTING_GHOST] && slice_shows(&level, cell);
}

static meiro_cell cursor_cell(const map_view *map)
{
    return meiro_maze_cell(map->shown->view->maze, map->cursor);
}

static void find_route(map_view *map)
{
    const maze_display *shown = map->shown;
    const known_map *known = shown->view->known;
    const meiro_cell here = shown->view->player.cell, cell = cursor_cell(map);
    if (cell == map->routed)
        return;
    map->routed = cell;
    list_truncate(&map->route->steps, 0);
    if (cell != here && known_map_has(known, cell, KNOWN_SEEN) && !can_jump(map, cell))
        travel_to(known, here, cell, shown->view->type->in_maze->avoid, shown->view, map->route);
}

static phrase describe_cursor(const map_view *map, meiro_cell cell)
{
    phrase words = {""};
    phrase_add(&words, "X:%d Y:%d Z:%d  ", map->cursor.x, map->cursor.y, map->cursor.z);
    if (cell == map->shown->view->player.cell)
        phrase_add(&words, "You are here.");
    else if (can_jump(map, cell))
        phrase_add(&words, "A ghost can jump there.");
    else if (cell != map->routed)
        phrase_add(&words, "Finding the way...");
    else if (map->route->steps.count > 0)
        phrase_add(&words, "%s away.", words_count(map->route->steps.count, "step").text);
    else if (map->route->out_of_memory)
        phrase_add(&words, "There is not enough memory to find the way.");
    else
        phrase_add(&words, "You know no way there.");
    return words;
}

static void draw_level(ui *app, map_view *map)
{
    static const hint hints[] = {
        HINT_CURSOR("cursor"),       {{ACTION_CLIMB_UP, ACTION_CLIMB_DOWN}, "level"},
        {{ACTION_CHOOSE}, "travel"}, {{ACTION_NEXT}, "next exit"},
        {{ACTION_MAP_3D}, "3D"},     {{ACTION_CANCEL}, "back"},
        {{ACTION_HELP}, "help"},     {{0}, NULL}};
    const maze_display *shown = map->shown;
    const slice level = slice_of(map);
    const meiro_cell cell = cursor_cell(map);
    if (level.known->seen <= CELLS_SEARCHED_AT_ONCE)
        find_route(map);
    int x = canvas_print(&app->page, 0, 0, INK_BOLD, "Map  Z:%d  (%s)  ", map->cursor.z,
                         words_count((uint64_t)level.maze->size.z, "level").text);
    x = ui_button(app, x, 0, ACTION_CLIMB_UP, "[up]");
    ui_button(app, x + 1, 0, ACTION_CLIMB_DOWN, "[down]");
    display_draw_map(shown, &level, cell == map->routed ? &map->route->steps : NULL);
    slice_cursor(&app->page, &level, map->cursor, INK_PLAIN);
    canvas_print(&app->page, 0, app->page.rows - 2, INK_PLAIN, "%s",
                 describe_cursor(map, cell).text);
    hints_draw_below(app, hints);
}

static void draw_model(ui *app, const map_view *map)
{
    static const hint hints[] = {
        HINT_CURSOR("rotate"),       {{ACTION_CLIMB_UP, ACTION_CLIMB_DOWN}, "zoom"},
        {{ACTION_MAP_3D}, "levels"}, {{ACTION_CANCEL}, "back"},
        {{ACTION_HELP}, "help"},     {{0}, NULL}};
    const slice whole = whole_of(map->shown);
    model_angle angle = map->angle;
    angle.turn += (map->turned_from - angle.turn) * (1 - motion_share(&map->swing));
    const model_marks marks = display_marks(map->shown);
    model_draw(&app->page, &whole, map->shown->view->player, angle, &marks);
    canvas_print(&app->page, 0, 0, INK_BOLD, "Map in 3D");
    hints_draw_below(app, hints);
}

static void draw_map_view(ui *app, void *state)
{
    map_view *map = state;
    if (map->in_3d)
        draw_model(app, map);
    else
        draw_level(app, map);
}

meiro_point map_screen_step(input got)
{
    static const action by_dir[MEIRO_DIRS] = {ACTION_CURSOR_UP,   ACTION_CURSOR_RIGHT,
                                              ACTION_CURSOR_DOWN, ACTION_CURSOR_LEFT,
                                              ACTION_CLIMB_UP,    ACTION_CLIMB_DOWN};
    if (got.kind == INPUT_WHEEL)
        return meiro_dir_vector(got.key == KEYCODE_UP ? MEIRO_UP : MEIRO_DOWN);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (got.action == by_dir[dir])
            return meiro_dir_vector(dir);
    return (meiro_point){0, 0, 0};
}

static void turn_model(map_view *map, input got)
{
    const meiro_point step = map_screen_step(got);
    model_angle *angle = &map->angle;
    if (got.kind == INPUT_DRAG) {
        angle->turn += (got.x - map->grab_x) * turn_per_column;
        angle->tilt += (got.y - map->grab_y) * tilt_step;
    }
    map->grab_x = got.x;
    map->grab_y = got.y;
    if (step.x) {
        /* Keys go by quarter turns, since the lines are cleanest there. */
        map->turned_from = angle->turn;
        angle->turn = (round(angle->turn / QUARTER_TURN) + step.x) * QUARTER_TURN;
        if (map->shown->app->look.value[SETTING_ANIMATION])
            motion_start(&map->swing, (camera){0}, 2 * MOTION_FRAMES);
    }
    angle->tilt = fmin(1, fmax(tilt_step, angle->tilt + step.y * tilt_step));
    if (angle->zoom + step.z >= 0 && angle->zoom + step.z <= MODEL_MOST_ZOOM)
        angle->zoom += step.z;
}

/* Moves the cursor to the next or previous cell, in reading order, with a goal or an exit. */
static void find_exit(map_view *map, bool forward)
{
    const known_map *known = map->shown->view->known;
    const uint32_t cells = known->maze->cells;
    const meiro_cell from = cursor_cell(map);
    uint32_t least = cells;
    for (size_t i = 0; i < known->changes.count; i++) {
        const meiro_cell cell = known_map_changed_cell(known, i);
        /* All that lies next to a walked cell has been seen. */
        if (known_map_has(known, cell, KNOWN_WALKED))
            continue;
        const uint32_t gap = ((forward ? cell - from : from - cell) + cells) % cells;
        if (gap > 0 && gap < least &&
            (known_map_unexplored(known, cell) ||
             meiro_maze_mark(known->maze, cell) == MEIRO_GOAL)) {
            least = gap;
            map->cursor = meiro_maze_point(known->maze, cell);
        }
    }
}

/* Returns the cell that is chosen, if any. */
static meiro_cell move_cursor(map_view *map, input got)
{
    const slice level = slice_of(map);
    const meiro_point step = map_screen_step(got);
    const meiro_point to = {map->cursor.x + step.x, map->cursor.y + step.y, map->cursor.z + step.z};
    if (meiro_maze_contains(level.maze, to))
        map->cursor = to;
    if (got.action == ACTION_NEXT || got.action == ACTION_PREVIOUS)
        find_exit(map, got.action == ACTION_NEXT);
    meiro_cell chosen = MEIRO_NO_CELL;
    if (got.action == ACTION_CHOOSE)
        chosen = cursor_cell(map);
    else if (got.kind == INPUT_PRESS)
        chosen = slice_cell_at(&level, got.x, got.y, NULL);
    return chosen != MEIRO_NO_CELL && slice_shows(&level, chosen) ? chosen : MEIRO_NO_CELL;
}

/* Waits for input. Meanwhile it animates the 3D map, or finds the route to the cursor. */
static input next_input(map_view *map)
{
    const screen own = {ON_MAP, draw_map_view, map, NULL, help};
    for (;;) {
        const bool routing = !map->in_3d && map->routed != cursor_cell(map);
        const int idle_ms = routing ? 0 : TERM_FOREVER;
        const input got =
            ui_next(map->shown->app, &own, motion_running(&map->swing) ? MOTION_FRAME_MS : idle_ms);
        if (got.kind != INPUT_TIME) {
            motion_stop(&map->swing);
            return got;
        }
        motion_advance(&map->swing);
        find_route(map);
    }
}

meiro_cell map_screen(const maze_display *shown, bool in_3d, travel_route *route)
{
    map_view map = {.shown = shown,
                    .in_3d = in_3d,
                    .cursor = meiro_maze_point(shown->view->maze, shown->view->player.cell),
                    .route = route,
                    .routed = MEIRO_NO_CELL};
    const slice whole = whole_of(shown);
    map.angle = model_clearest(&whole, shown->view->player);
    meiro_cell chosen = MEIRO_NO_CELL;
    while (chosen == MEIRO_NO_CELL && !shown->app->leaving) {
        const input got = next_input(&map);
        if (got.action == ACTION_CANCEL || got.action == ACTION_MAP)
            break;
        if (got.action == ACTION_MAP_3D)
            map.in_3d = !map.in_3d;
        else if (map.in_3d)
            turn_model(&map, got);
        else
            chosen = move_cursor(&map, got);
    }
    if (chosen != map.routed)
        list_truncate(&route->steps, 0);
    return chosen;
}
