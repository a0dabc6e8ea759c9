#include "ui/diamond/table.h"

#include "game/diamond/cursor.h"

#include <limits.h>

enum { HOP_MS = 110 };

diamond_side table_trails(const table_state *state, board_trail trails[DIAMOND_SIDES])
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

void table_show_move(table *seat)
{
    const table_state state = seat->owner->state(seat);
    board_trail trails[DIAMOND_SIDES];
    const diamond_side side = table_trails(&state, trails);
    const bool animated = side != DIAMOND_NOBODY && seat->app->look.value[SETTING_ANIMATION];
    seat->hops_left = animated ? trails[side].count - 1 : 0;
    seat->next_hop = term_now() + HOP_MS;
}

void table_rest(table *seat, diamond_point point)
{
    seat->cursor = point;
    seat->picked = DIAMOND_NOWHERE;
}

void table_show_undo(table *seat, diamond_move undone)
{
    if (undone.from)
        table_rest(seat, undone.from);
    else
        seat->refusal = "There is no move to undo.";
}

/* False if the input is not for the cursor. */
static bool move_cursor(table *seat, input got)
{
    const keycode wheel = got.kind == INPUT_WHEEL ? got.key : KEYCODE_NONE;
    const int right = (got.action == ACTION_CURSOR_RIGHT) - (got.action == ACTION_CURSOR_LEFT);
    const int down = (got.action == ACTION_CURSOR_DOWN || wheel == KEYCODE_DOWN) -
                     (got.action == ACTION_CURSOR_UP || wheel == KEYCODE_UP);
    if (right || down)
        seat->cursor = diamond_cursor_step(seat->cursor, right, down);
    return right || down;
}

input table_next(table *seat, int timeout_ms)
{
    const screen own = table_screen(seat);
    for (;;) {
        const int64_t wait = seat->next_hop - term_now();
        if (seat->hops_left && wait <= 0) {
            seat->next_hop = term_now() + HOP_MS;
            if (--seat->hops_left == 0)
                return (input){.kind = INPUT_TIME, .item = NO_ITEM};
            continue;
        }
        const input got = ui_next(seat->app, &own, seat->hops_left ? (int)wait : timeout_ms);
        if (got.kind == INPUT_TIME && !seat->hops_left)
            return got;
        if (got.kind == INPUT_KEY || got.kind == INPUT_PRESS)
            seat->refusal = NULL;
        if (!move_cursor(seat, got) && (got.action != ACTION_NONE || got.kind == INPUT_PRESS)) {
            seat->hops_left = 0;
            return got;
        }
    }
}

/* Tab goes through a piece's reach from the point nearest its goal to the farthest. */
static int rank_of(const table_state *state, diamond_point point)
{
    const int behind = state->target ? diamond_distance(point, state->target)
                                     : DIAMOND_SPAN - diamond_advance(state->mover, point);
    return behind * DIAMOND_SLOTS + point;
}

static diamond_point next_in_reach(const table *seat, const table_state *state, int way)
{
    enum { RANKS = (DIAMOND_SPAN + 1) * DIAMOND_SLOTS };
    diamond_reach reach;
    diamond_find_reach(state->board, seat->picked, &reach);
    const int from = reach.via[seat->cursor] ? rank_of(state, seat->cursor) : 0;
    diamond_point next = seat->cursor;
    for (int i = 0, least = INT_MAX; i < reach.count; i++) {
        const int gap = (way * (rank_of(state, reach.points[i]) - from) + RANKS) % RANKS;
        if (gap > 0 && gap < least) {
            least = gap;
            next = reach.points[i];
        }
    }
    return next;
}

static void go_to_next(table *seat, const table_state *state, int way)
{
    const diamond_point next =
        seat->picked ? next_in_reach(seat, state, way)
                     : diamond_next_movable(state->board, state->mover, seat->cursor, way);
    if (next)
        seat->cursor = next;
}

static diamond_move choose(table *seat, const table_state *state, diamond_point point)
{
    const diamond_move move = {seat->picked, point};
    table_rest(seat, point ? point : seat->cursor);
    if (diamond_legal(state->board, state->mover, move))
        return move;
    diamond_reach reach;
    diamond_find_reach(state->board, point, &reach);
    const bool own = state->board->at[point] == state->mover;
    if (own && reach.count == 0)
        seat->refusal = "That piece cannot move.";
    else if (own && point != move.from)
        seat->picked = point;
    else if (!own && !move.from && state->board->at[point] != DIAMOND_NOBODY)
        seat->refusal = "That is another side's piece.";
    else if (move.from && point && !diamond_open_to(state->mover, point))
        seat->refusal = "That corner is another side's.";
    return (diamond_move){0};
}

diamond_move table_steer(table *seat, input got)
{
    const table_state state = seat->owner->state(seat);
    if (state.mover == DIAMOND_NOBODY)
        return (diamond_move){0};
    if (got.kind == INPUT_PRESS)
        return choose(seat, &state, board_point_at(&seat->layout, got.x, got.y));
    if (got.action == ACTION_CHOOSE)
        return choose(seat, &state, seat->cursor);
    if (got.action == ACTION_NEXT || got.action == ACTION_PREVIOUS)
        go_to_next(seat, &state, got.action == ACTION_NEXT ? 1 : -1);
    if (got.action == ACTION_CANCEL && seat->picked)
        table_rest(seat, seat->picked);
    return (diamond_move){0};
}
