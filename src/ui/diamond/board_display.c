#include "ui/diamond/board_display.h"

#include "core/bounds.h"
#include "view/board_words.h"

enum { GAP = 3, DESCRIPTION_CELLS = 240 };

diamond_side board_display_trails(const board_state *state, board_trail trails[DIAMOND_SIDES])
{
    diamond_board before = *state->board;
    diamond_side latest = DIAMOND_NOBODY;
    for (int side = 0; side < DIAMOND_SIDES; side++)
        trails[side].count = 0;
    for (int i = state->made - 1; i >= 0 && i >= state->made - DIAMOND_SIDES; i--) {
        const diamond_move move = state->moves[i];
        const diamond_side side = before.at[move.to];
        diamond_shift(&before, move);
        if (side != DIAMOND_NOBODY && trails[side].count == 0)
            trails[side].count = diamond_chain(&before, move, trails[side].points);
        if (latest == DIAMOND_NOBODY)
            latest = side;
    }
    return latest;
}

typedef struct places {
    rect board, panel, prompt;
} places;

/* The star gets the widest spacing that leaves room for a panel, and the whole is centred. */
static places places_of(const canvas *page, bool described)
{
    const int words = described ? (DESCRIPTION_CELLS + page->cols - 1) / page->cols : 1;
    const int room = page->rows - 1 - words;
    const int rows = meiro_min(room, (room >= BOARD_TALL_ROWS ? BOARD_TALL_ROWS : BOARD_ROWS) + 2);
    const int board = page->cols > BOARD_COLS + BOARD_NARROW_PANEL ? BOARD_COLS : BOARD_NARROW_COLS;
    const int panel = page->cols > board + BOARD_WIDE_PANEL ? BOARD_WIDE_PANEL : BOARD_NARROW_PANEL;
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

static void draw_prompt(const board_display *shown, rect area, const board_state *state,
                        const board_scene *scene)
{
    const char *prompt = shown->refusal  ? shown->refusal
                         : shown->picked ? "Pick a lit point, or another to cancel."
                                         : state->prompt.text;
    if (!shown->app->look.value[SETTING_DESCRIBE]) {
        canvas_centre(&shown->app->page, area, 0, shown->refusal ? INK_BOLD : INK_PLAIN, prompt);
        return;
    }
    char text[2 * sizeof(phrase)];
    snprintf(text, sizeof text, "%s %s", prompt, board_words_scene(scene).text);
    canvas_wrap(&shown->app->page, area, INK_PLAIN, text);
}

static void draw_panel(const board_display *shown, rect area, const board_scene *scene)
{
    const int taken = shown->kind->draw_panel(shown, area, scene->trails);
    if (area.cols >= BOARD_LEGEND_COLS && taken + BOARD_LEGEND_ROWS < area.rows) {
        area.y += area.rows - BOARD_LEGEND_ROWS;
        board_draw_legend(&shown->app->page, area, scene);
    }
}

static void draw_display(ui *app, void *context)
{
    board_display *shown = context;
    const board_state state = shown->kind->state(shown);
    const places at = places_of(&app->page, app->look.value[SETTING_DESCRIBE]);
    diamond_board board = *state.board;
    board_scene scene = {.board = &board,
                         .cursor = state.mover == DIAMOND_NOBODY ? DIAMOND_NOWHERE : shown->cursor,
                         .picked = shown->picked,
                         .marked = state.marked,
                         .target = state.target};
    const diamond_side latest = board_display_trails(&state, scene.trails);
    const board_scene whole_round = scene;

    diamond_point focus = shown->cursor;
    if (shown->hops_left)
        focus = rewind_move(&scene, &board, &scene.trails[latest], shown->hops_left);
    else if (state.mover != DIAMOND_NOBODY)
        scene.trails[state.mover].count = 0; /* a player needs to see only what the others did */
    board_fit(&shown->layout, at.board, focus, state.target != DIAMOND_NOWHERE);
    board_draw(&app->page, &shown->layout, &scene);
    /* The words come last, since they name the pieces as the layout has drawn them. */
    const board_state worded = shown->kind->state(shown);
    draw_panel(shown, at.panel, &whole_round);
    draw_prompt(shown, at.prompt, &worded, &scene);
    hints_draw_below(app, shown->kind->hints);
}

screen board_display_screen(board_display *shown)
{
    return (screen){shown->kind->scope, draw_display, shown, NULL, shown->kind->help};
}
