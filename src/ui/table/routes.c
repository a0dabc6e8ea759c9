#include "ui/table/routes.h"

#include "core/bounds.h"
#include "ui/maze/map_screen.h"
#include "view/slice.h"

enum { EVERYONE = -1, WORDS_COLS = 24, CELL_COLS = 4 };

typedef struct routes {
    const visit *here;
    int runner;        /* whose route shows, or EVERYONE */
    meiro_point focus; /* its level is the first on show */
} routes;

static const char help[] =
    "\tThe routes\n"
    "Each cell that one player walked has that player's number, and one that several walked has a "
    "+. U, D and X are shafts up, down and both ways.";

static canvas_cell look_of(unsigned walkers)
{
    for (int i = 0; i < MAX_SEATS; i++)
        if (walkers == 1U << i)
            return (canvas_cell){(uint32_t)('1' + i), visit_seat_ink(&table_race, i)};
    return (canvas_cell){'+', INK_BOLD};
}

static void draw_level(const routes *shown, rect area, int32_t z)
{
    const visit *here = shown->here;
    canvas *page = &here->app->page;
    const meiro_maze *maze = visit_view(here)->maze;
    const slice map = {.maze = maze,
                       .style = (line_style)here->app->look.value[SETTING_STYLE],
                       .area = {area.x, area.y + 1, area.cols, area.rows - 1},
                       .focus = {shown->focus.x, shown->focus.y, z}};
    canvas_print(page, area.x, area.y, INK_DIM, "Z:%d  (%s)", z,
                 words_count((uint64_t)maze->size.z, "level").text);
    slice_draw(page, &map);
    const meiro_cell first = meiro_maze_cell(maze, (meiro_point){0, 0, z});
    const unsigned wanted = shown->runner == EVERYONE ? ~0U : 1U << shown->runner;
    for (meiro_cell cell = first; cell < first + maze->cells / (uint32_t)maze->size.z; cell++) {
        const unsigned walkers = here->client.stream.walkers[cell] & wanted;
        if (walkers && !meiro_maze_mark(maze, cell))
            slice_put(page, &map, cell, look_of(walkers));
    }
}

static void draw_routes(ui *app, void *state)
{
    static const hint hints[] = {
        {{ACTION_NEXT}, "next route"}, {{ACTION_CLIMB_UP, ACTION_CLIMB_DOWN}, "level"},
        HINT_CURSOR("scroll"),         {{ACTION_MENU}, "menu"},
        {{ACTION_QUIT}, "quit"},       {{0}, NULL}};
    const routes *shown = state;
    const game_ending *ending = &shown->here->client.ending;
    const meiro_point size = visit_view(shown->here)->maze->size;
    canvas *page = &app->page;
    const int rows = page->rows - 2, words_cols = meiro_min(WORDS_COLS, page->cols / 2);
    const int x = canvas_print(page, 0, 0, INK_BOLD, "%s", ending->title.text);
    canvas_print(page, meiro_max(x, words_cols) + 1, 0, INK_PLAIN, "Routes: %s",
                 shown->runner == EVERYONE ? "everyone" : visit_name(shown->here, shown->runner));
    canvas_wrap(page, (rect){0, 2, words_cols, rows - 1}, INK_PLAIN, ending->text.text);

    /* As many levels as fit stand side by side. */
    const int room = page->cols - words_cols - 1;
    const int cols = meiro_min(room, meiro_max(size.x * CELL_COLS + 2, 18));
    const int levels = meiro_min(room / cols, size.z);
    const int first = meiro_min(shown->focus.z, size.z - levels);
    for (int i = 0; i < levels; i++)
        draw_level(shown,
                   (rect){words_cols + 1 + i * cols, 1, cols - 1, meiro_min(rows, 2 * size.y + 2)},
                   first + i);
    hints_draw_below(app, hints);
}

void routes_screen(visit *here)
{
    const game_view *view = visit_view(here);
    routes shown = {here, EVERYONE, meiro_maze_point(view->maze, view->player.cell)};
    shown.focus.z = 0;
    const screen own = {ON_TABLE | ON_MAP, draw_routes, &shown, NULL, help};
    while (!here->app->leaving) {
        const input got = ui_next(here->app, &own, TERM_FOREVER);
        const meiro_point step = map_screen_step(got);
        const meiro_point to = {shown.focus.x + step.x, shown.focus.y + step.y,
                                shown.focus.z + step.z};
        if (meiro_maze_contains(view->maze, to))
            shown.focus = to;
        if (got.action == ACTION_NEXT && ++shown.runner >= view->race.count)
            shown.runner = EVERYONE;
    }
}
