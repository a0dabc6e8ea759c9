#include "ui/diamond/board_input.h"

#include "game/diamond/cursor.h"

#include <limits.h>

enum { HOP_MS = 110 };

void board_input_show_move(board_display *shown)
{
    const board_state state = shown->kind->state(shown);
    board_trail trails[DIAMOND_SIDES];
    const diamond_side side = board_display_trails(&state, trails);
    const bool animated = side != DIAMOND_NOBODY && shown->app->look.value[SETTING_ANIMATION];
    shown->hops_left = animated ? trails[side].count - 1 : 0;
    shown->next_hop = term_now() + HOP_MS;
}

void board_input_put_cursor(board_display *shown, diamond_point point)
{
    shown->cursor = point;
    shown->picked = DIAMOND_NOWHERE;
}

void board_input_show_undo(board_display *shown, diamond_move undone)
{
    if (undone.from)
        board_input_put_cursor(shown, undone.from);
    else
        shown->refusal = "There is no move to undo.";
}

/* False if the input is not for the cursor. */
static bool move_cursor(board_display *shown, input got)
{
    const keycode wheel = got.kind == INPUT_WHEEL ? got.key : KEYCODE_NONE;
    const int right = (got.action == ACTION_CURSOR_RIGHT) - (got.action == ACTION_CURSOR_LEFT);
    const int down = (got.action == ACTION_CURSOR_DOWN || wheel == KEYCODE_DOWN) -
                     (got.action == ACTION_CURSOR_UP || wheel == KEYCODE_UP);
    if (right || down)
        shown->cursor = diamond_cursor_step(shown->cursor, right, down);
    return right || down;
}

input board_input_next(board_display *shown, int timeout_ms)
{
    const screen own = board_display_screen(shown);
    for (;;) {
        const int64_t wait = shown->next_hop - term_now();
        if (shown->hops_left && wait <= 0) {
            shown->next_hop = term_now() + HOP_MS;
            if (--shown->hops_left == 0)
                return (input){.kind = INPUT_TIME, .item = NO_ITEM};
            continue;
        }
        const input got = ui_next(shown->app, &own, shown->hops_left ? (int)wait : timeout_ms);
        if ((got.kind == INPUT_TIME || got.kind == INPUT_SERVED) && !shown->hops_left)
            return got;
        if (got.kind == INPUT_KEY || got.kind == INPUT_PRESS)
            shown->refusal = NULL;
        if (!move_cursor(shown, got) && (got.action != ACTION_NONE || got.kind == INPUT_PRESS)) {
            shown->hops_left = 0;
            return got;
        }
    }
}

/* Tab goes through a piece's reach from the point nearest its goal to the farthest. */
static int rank_of(const board_state *state, diamond_point point)
{
    const int behind = state->target ? diamond_distance(point, state->target)
                                     : DIAMOND_SPAN - diamond_advance(state->mover, point);
    return behind * DIAMOND_SLOTS + point;
}

static diamond_point next_in_reach(const board_display *shown, const board_state *state, int way)
{
    enum { RANKS = (DIAMOND_SPAN + 1) * DIAMOND_SLOTS };
    diamond_reach reach;
    diamond_find_reach(state->board, shown->picked, &reach);
    const int from = reach.via[shown->cursor] ? rank_of(state, shown->cursor) : 0;
    diamond_point next = shown->cursor;
    for (int i = 0, least = INT_MAX; i < reach.count; i++) {
        const int gap = (way * (rank_of(state, reach.points[i]) - from) + RANKS) % RANKS;
        if (gap > 0 && gap < least) {
            least = gap;
            next = reach.points[i];
        }
    }
    return next;
}

static void go_to_next(board_display *shown, const board_state *state, int way)
{
    const diamond_point next =
        shown->picked ? next_in_reach(shown, state, way)
                      : diamond_next_movable(state->board, state->mover, shown->cursor, way);
    if (next)
        shown->cursor = next;
}

static diamond_move choose(board_display *shown, const board_state *state, diamond_point point)
{
    const diamond_move move = {shown->picked, point};
    board_input_put_cursor(shown, point ? point : shown->cursor);
    if (diamond_legal(state->board, state->mover, move))
        return move;
    diamond_reach reach;
    diamond_find_reach(state->board, point, &reach);
    const bool own = state->board->at[point] == state->mover;
    if (own && reach.count == 0)
        shown->refusal = "That piece cannot move.";
    else if (own && point != move.from)
        shown->picked = point;
    else if (!own && !move.from && state->board->at[point] != DIAMOND_NOBODY)
        shown->refusal = "That is another side's piece.";
    else if (move.from && point && !diamond_open_to(state->mover, point))
        shown->refusal = "That corner is another side's.";
    return (diamond_move){0};
}

diamond_move board_input_steer(board_display *shown, input got)
{
    const board_state state = shown->kind->state(shown);
    if (state.mover == DIAMOND_NOBODY)
        return (diamond_move){0};
    if (got.kind == INPUT_PRESS)
        return choose(shown, &state, board_point_at(&shown->layout, got.x, got.y));
    if (got.action == ACTION_CHOOSE)
        return choose(shown, &state, shown->cursor);
    if (got.action == ACTION_NEXT || got.action == ACTION_PREVIOUS)
        go_to_next(shown, &state, got.action == ACTION_NEXT ? 1 : -1);
    if (got.action == ACTION_CANCEL && shown->picked)
        board_input_put_cursor(shown, shown->picked);
    return (diamond_move){0};
}
