#include "ui/diamond/table.h"

#include "core/bounds.h"
#include "view/board_words.h"

enum { GAP = 3, DESCRIPTION_CELLS = 240 };

typedef struct places {
    rect board, panel, prompt;
} places;

/* The star gets the widest spacing that leaves room for a panel, and the whole is centred. */
static places places_of(const canvas *page, bool described)
{
    const int words = described ? (DESCRIPTION_CELLS + page->cols - 1) / page->cols : 1;
    const int room = page->rows - 1 - words;
    const int rows = meiro_min(room, (room >= BOARD_TALL_ROWS ? BOARD_TALL_ROWS : BOARD_ROWS) + 2);
    const int board = page->cols > BOARD_COLS + TABLE_NARROW_PANEL ? BOARD_COLS : BOARD_NARROW_COLS;
    const int panel = page->cols > board + TABLE_WIDE_PANEL ? TABLE_WIDE_PANEL : TABLE_NARROW_PANEL;
    const int gap = meiro_min(page->cols - board - panel, GAP);
    const int x = (page->cols - board - gap - panel) / 2, y = (room - rows) / 2;
    const int panel_rows = meiro_min(rows, BOARD_ROWS);
    return (places){{x, y, board, rows},
                    {x + board + gap, y + (rows - panel_rows) / 2, panel, panel_rows},
                    described
                        ? (rect){0, room, page->cols, words}
                        : (rect){x, y + rows, board > UI_LEAST_COLS ? board : page->cols - x, 1}};
}

/* Puts the latest move's piece back to the hop on show, and returns where that is. */
static diamond_point rewind_move(board_scene *scene, diamond_board *board, board_trail *trail,
                                 int hops_left)
{
    const diamond_point end = trail->points[trail->count - 1];
    trail->count -= hops_left - 1;
    const diamond_point now = trail->points[trail->count - 1];
    diamond_shift(board, (diamond_move){end, now});
    if (scene->marked == end)
        scene->marked = now;
    return now;
}

static void draw_prompt(const table *seat, rect area, const table_state *state,
                        const board_scene *scene)
{
    const char *prompt = seat->refusal  ? seat->refusal
                         : seat->picked ? "Pick a lit point, or another to cancel."
                                        : state->prompt.text;
    if (!seat->app->look.value[SETTING_DESCRIBE]) {
        canvas_centre(&seat->app->page, area, 0, seat->refusal ? INK_BOLD : INK_PLAIN, prompt);
        return;
    }
    char text[2 * sizeof(phrase)];
    snprintf(text, sizeof text, "%s %s", prompt, board_words_scene(scene).text);
    canvas_wrap(&seat->app->page, area, INK_PLAIN, text);
}

static void draw_panel(const table *seat, rect area, const board_scene *scene)
{
    const int taken = seat->owner->draw_panel(seat, area, scene->trails);
    if (area.cols >= BOARD_LEGEND_COLS && taken + BOARD_LEGEND_ROWS < area.rows) {
        area.y += area.rows - BOARD_LEGEND_ROWS;
        board_draw_legend(&seat->app->page, area, scene);
    }
}

static void draw_table(ui *app, void *context)
{
    table *seat = context;
    const table_state state = seat->owner->state(seat);
    const places at = places_of(&app->page, app->look.value[SETTING_DESCRIBE]);
    diamond_board board = *state.board;
    board_scene scene = {.board = &board,
                         .cursor = state.mover == DIAMOND_NOBODY ? DIAMOND_NOWHERE : seat->cursor,
                         .picked = seat->picked,
                         .marked = state.marked,
                         .target = state.target};
    const diamond_side latest = table_trails(&state, scene.trails);
    draw_panel(seat, at.panel, &scene);

    diamond_point focus = seat->cursor;
    if (seat->hops_left)
        focus = rewind_move(&scene, &board, &scene.trails[latest], seat->hops_left);
    else if (state.mover != DIAMOND_NOBODY)
        scene.trails[state.mover].count = 0; /* a player needs to see only what the others did */
    board_fit(&seat->layout, at.board, focus, state.target != DIAMOND_NOWHERE);
    board_draw(&app->page, &seat->layout, &scene);
    draw_prompt(seat, at.prompt, &state, &scene);
    hints_draw_below(app, seat->owner->hints);
}

screen table_screen(table *seat)
{
    return (screen){seat->owner->scope, draw_table, seat, NULL, seat->owner->help};
}
