#include "ui/editor/editor_view.h"

#include "core/bounds.h"
#include "game/quest/mark.h"
#include "ui/editor/file.h"
#include "ui/widget/hints.h"
#include "ui/widget/layout.h"
#include "view/quest/art.h"
#include "view/quest/lockout.h"
#include "view/quest/sprite_set.h"
#include "view/scene.h"

enum { GAP = 2, NARROW_COLS = 72 };

/* The tools in the last rows. Those that do not fit are left out, from the end. */
static const struct {
    action what;
    const char *label;
} tools[] = {
    {ACTION_CARVE, "carve"},       {ACTION_SAVE, "write"},      {ACTION_UNDO, "undo"},
    {ACTION_REDO, "redo"},         {ACTION_PLAY_TEST, "play"},  {ACTION_WALL_AHEAD, "wall"},
    {ACTION_PLACE_START, "start"}, {ACTION_PLACE_GOAL, "goal"}, {ACTION_ROCK, "rock"},
    {ACTION_CLIMB_UP, "up"},       {ACTION_CLIMB_DOWN, "down"}, {ACTION_SHAFT_UP, "ceiling"},
    {ACTION_SHAFT_DOWN, "floor"},  {ACTION_DESIGN, "design"},   {ACTION_PLACE, "mark"},
    {ACTION_ERASE, "erase"},       {ACTION_ADD_LEVEL, "level"}, {ACTION_RESIZE, "size"},
    {ACTION_FILL, "fill"},         {ACTION_RETITLE, "title"},   {ACTION_SAVE_AS, "write as"},
};

static int cols_of(const ui *app, action what, const char *label)
{
    return canvas_measure(hints_key(app, what).text) + 1 + canvas_measure(label);
}

static void draw_tools(ui *app, rect area)
{
    const int last = area.y + area.rows - 1;
    const int kept = cols_of(app, ACTION_HELP, "help") + GAP + cols_of(app, ACTION_QUIT, "quit");
    int x = 0, y = area.y;
    for (size_t i = 0; i < sizeof tools / sizeof tools[0]; i++) {
        const int cols = cols_of(app, tools[i].what, tools[i].label);
        if (y < last && x + cols > area.cols) {
            x = 0;
            y++;
        }
        if (y == last && x + cols + GAP + kept > area.cols)
            break;
        hints_draw(app, (rect){x, y, cols, 1},
                   (const hint[]){{{tools[i].what}, tools[i].label}, {{0}, NULL}});
        x += cols + GAP;
    }
    hints_draw(app, (rect){area.cols - kept, last, kept, 1},
               (const hint[]){{{ACTION_HELP}, "help"}, {{ACTION_QUIT}, "quit"}, {{0}, NULL}});
}

/* The scene draws the start and the goals by itself. */
static void add_mark_sprites(sprite_set *set, const edit *work)
{
    const meiro_maze *maze = work->maze;
    for (size_t i = 0; i < maze->mark_count; i++) {
        const meiro_mark mark = maze->marks[i];
        if (!line_of_sight(maze, work->cursor.cell, mark.cell))
            continue;
        const quest_mark placed = quest_mark_find(mark.symbol);
        if (quest_looks[placed.kind].picture)
            sprite_set_add(set, sprite_set_pose(set, placed.kind,
                                                placed.asleep ? INTENT_SLEEP : INTENT_NONE,
                                                vector_of(meiro_maze_point(maze, mark.cell))));
    }
}

static void draw_view(ui *app, const edit *work, rect area)
{
    sprite_set set = {.eye = camera_at(work->maze, work->cursor)};
    add_mark_sprites(&set, work);
    scene_draw(&app->page, area,
               &(scene){.maze = work->maze,
                        .eye = set.eye,
                        .look = &app->look,
                        .sprites = set.sprites,
                        .sprite_count = set.sprite_count});
    const int third = area.cols / 3;
    ui_zone(app, area, ACTION_WALL_AHEAD, NO_ITEM);
    ui_zone(app, (rect){area.x, area.y, third, area.rows}, ACTION_LOOK_LEFT, NO_ITEM);
    ui_zone(app, (rect){area.x + area.cols - third, area.y, third, area.rows}, ACTION_LOOK_RIGHT,
            NO_ITEM);
}

/* Along one axis: scrolls only as the cursor nears the edge of `room` cells, never past an end. */
static int32_t follow(int32_t focus, int32_t cursor, int32_t cells, int room, bool dragging)
{
    const int reach = (room - 1) / 2, slack = reach > 1 && !dragging ? reach - 1 : reach;
    focus = meiro_clamp(focus, cursor - slack, cursor + slack);
    return cells > 2 * reach ? meiro_clamp(focus, reach, cells - 1 - reach) : cells / 2;
}

/* Shows quest marks by the letters of the quest's map: the mark of a door, D, is a shaft here. */
static void draw_quest_marks(canvas *page, const slice *map)
{
    const meiro_maze *maze = map->maze;
    const meiro_cell area = (meiro_cell)maze->stride[MEIRO_UP],
                     first = area * (meiro_cell)map->focus.z;
    for (size_t i = 0; i < maze->mark_count; i++) {
        const meiro_mark mark = maze->marks[i];
        if (mark.cell - first >= area || mark.symbol == MEIRO_START)
            continue;
        const quest_mark placed = quest_mark_find(mark.symbol);
        const ink color = placed.terrain.water && !placed.kind ? INK_BLUE | INK_BOLD
                                                               : quest_looks[placed.kind].color;
        if (placed.symbol)
            slice_put(page, map, mark.cell, (canvas_cell){(uint32_t)placed.letter, color});
    }
}

/* The start or the goal that play would choose, where none is marked. */
static void draw_implied(canvas *page, const slice *map, meiro_cell cell, char letter, char mark)
{
    if (cell != MEIRO_NO_CELL && !meiro_maze_mark(map->maze, cell))
        slice_put(page, map, cell,
                  (canvas_cell){(uint32_t)letter, slice_look_of_mark(mark).ink & INK_COLOR});
}

static void draw_map(ui *app, editor_view *shown, rect area)
{
    const meiro_maze *maze = shown->open.work.maze;
    const meiro_point at = meiro_maze_point(maze, shown->open.work.cursor.cell);
    const meiro_point old = shown->map.focus;
    shown->map = (slice){
        .maze = maze,
        .style = (line_style)app->look.value[SETTING_STYLE],
        .area = area,
        .focus = {follow(old.x, at.x, maze->size.x, (area.cols - 1) / 4, shown->dragging),
                  follow(old.y, at.y, maze->size.y, (area.rows - 1) / 2, shown->dragging), at.z}};
    slice_draw(&app->page, &shown->map);
    draw_quest_marks(&app->page, &shown->map);
    if (shown->solved) {
        /* Among quest marks, s is a slinger and g a goblin. */
        const char *letters = quest_has_marks(maze) ? "!?" : "sg";
        draw_implied(&app->page, &shown->map, shown->route.start, letters[0], MEIRO_START);
        draw_implied(&app->page, &shown->map, shown->route.goal, letters[1], MEIRO_GOAL);
    }
    slice_arrow(&app->page, &shown->map, shown->open.work.cursor);
    slice_cursor(&app->page, &shown->map, at, INK_BOLD | (shown->carving ? INK_YELLOW : INK_PLAIN));
}

static void draw_heading(canvas *page, const editor_view *shown, rect row)
{
    const edit *work = &shown->open.work;
    const phrase size = words_size(work->maze->size);
    const int size_x = row.x + row.cols - canvas_measure(size.text);
    const int x = canvas_text(page, row.x, row.y, size_x - row.x - 3, INK_BOLD,
                              editor_file_name(&shown->open));
    canvas_text(page, x, row.y, 2, INK_YELLOW | INK_BOLD, edit_unsaved(work) ? " *" : "");
    canvas_text(page, x + 3, row.y, size_x - x - 4, INK_DIM, work->maze->title);
    canvas_text(page, size_x, row.y, row.cols, INK_DIM, size.text);
}

static void draw_route_length(canvas *page, const editor_view *shown, int y)
{
    const bool reached = shown->route.goal != MEIRO_NO_CELL && !shown->lockout.locked_out;
    phrase text = {""};
    if (!shown->solved)
        phrase_add(&text, "Solving %d%%", shown->percent);
    else if (shown->lockout.locked_out)
        phrase_add(&text, shown->lockout.key == MEIRO_NO_CELL ? "A door has no key"
                                                              : "Key behind its door");
    else if (reached)
        phrase_add(&text, "Goal in %s", words_count(shown->route.steps, "step").text);
    else
        phrase_add(&text, "No route to a goal");
    const ink color = !shown->solved ? INK_DIM : INK_BOLD | (reached ? INK_GREEN : INK_RED);
    canvas_print(page, page->cols - canvas_measure(text.text) - 1, y, color, " %s", text.text);
}

static void draw_status(canvas *page, const editor_view *shown, int y)
{
    const edit *work = &shown->open.work;
    const meiro_point at = meiro_maze_point(work->maze, work->cursor.cell);
    int x = canvas_print(page, 0, y, INK_PLAIN, "X:%d Y:%d Z:%d  ", at.x, at.y, at.z);
    if (page->cols >= NARROW_COLS)
        x = canvas_print(page, x, y, INK_PLAIN, "Facing:%s  ",
                         meiro_dir_name(work->cursor.orientation.facing));
    if (shown->carving)
        canvas_print(page, x, y, INK_REVERSE | INK_YELLOW, "Carving");
    draw_route_length(page, shown, y);
}

static phrase message_of(const ui *app, const editor_view *shown)
{
    const edit *work = &shown->open.work;
    const char symbol = meiro_maze_mark(work->maze, work->cursor.cell);
    const char *here = symbol == MEIRO_START ? "start" : quest_mark_find(symbol).name;
    phrase text = shown->message;
    if (!*text.text && here)
        phrase_add(&text, "Here: %s.", here);
    if (!*shown->message.text && shown->solved && shown->lockout.locked_out)
        phrase_add(&text, "%s%s.", *text.text ? " " : "",
                   words_capital(lockout_words(work->maze, shown->lockout).text).text);
    if (app->look.value[SETTING_DESCRIBE])
        phrase_add(&text, "%s%s", *text.text ? " " : "",
                   words_describe(work->maze, NULL, work->cursor).text);
    return text;
}

void editor_view_draw(ui *app, void *state)
{
    editor_view *shown = state;
    canvas *page = &app->page;
    const int wanted = page->cols < 120 ? 3 : 2, spare = (page->rows - 8) / 4;
    const int tool_rows = wanted < spare ? wanted : spare;
    const int status_y = page->rows - tool_rows - 1;
    app->status_y = status_y;
    const int body_rows = status_y - layout_message_rows(app);
    /* The slice is where the work is done, so it gets half the width at least. */
    rect view = scene_fit(
        (rect){0, 0, page->cols * (page->cols < NARROW_COLS ? 4 : 5) / 10 - 1, body_rows});
    view.x = 0;
    const rect panel = {view.cols + GAP, 0, page->cols - view.cols - GAP, body_rows};
    draw_view(app, &shown->open.work, view);
    draw_heading(page, shown, panel);
    draw_map(app, shown, (rect){panel.x, 1, panel.cols, panel.rows - 1});
    layout_draw_message(app, (rect){0, body_rows, page->cols, status_y - body_rows}, INK_PLAIN,
                        message_of(app, shown).text);
    draw_status(page, shown, status_y);
    draw_tools(app, (rect){0, status_y + 1, page->cols, tool_rows});
}
