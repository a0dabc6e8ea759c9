#include "game/diamond/move.h"

#include <string.h>

static void add(diamond_reach *reach, diamond_point from, diamond_point to)
{
    reach->via[to] = from;
    reach->points[reach->count++] = to;
}

static void add_jumps(const diamond_board *board, diamond_side side, diamond_point from,
                      diamond_reach *reach)
{
    for (int dir = 0; dir < DIAMOND_DIRS; dir++) {
        const int over = from + diamond_steps[dir];
        if (board->at[over] == DIAMOND_NOBODY)
            continue;
        const diamond_point to = (diamond_point)(over + diamond_steps[dir]);
        if (board->at[to] == DIAMOND_NOBODY && !reach->via[to] && diamond_open_to(side, to))
            add(reach, from, to);
    }
}

/*
 * The piece stays on the board meanwhile. That bars a return to its own point, and it can never
 * serve as its own hurdle, since it only lands an even number of steps away along each axis.
 */
void diamond_find_reach(const diamond_board *board, diamond_point from, diamond_reach *reach)
{
    const diamond_side side = board->at[from];
    reach->count = 0;
    memset(reach->via, DIAMOND_NOWHERE, sizeof reach->via);
    if (side == DIAMOND_NOBODY)
        return;
    add_jumps(board, side, from, reach);
    for (int i = 0; i < reach->count; i++)
        add_jumps(board, side, reach->points[i], reach);
    for (int dir = 0; dir < DIAMOND_DIRS; dir++) {
        const diamond_point to = (diamond_point)(from + diamond_steps[dir]);
        if (board->at[to] == DIAMOND_NOBODY && diamond_open_to(side, to))
            add(reach, from, to);
    }
}

int diamond_moves(const diamond_board *board, diamond_side side,
                  diamond_move moves[DIAMOND_MAX_MOVES])
{
    diamond_point pieces[DIAMOND_PIECES];
    int count = 0;
    for (int piece = diamond_pieces(board, side, pieces) - 1; piece >= 0; piece--) {
        diamond_reach reach;
        diamond_find_reach(board, pieces[piece], &reach);
        for (int i = 0; i < reach.count; i++)
            moves[count++] = (diamond_move){pieces[piece], reach.points[i]};
    }
    return count;
}

int diamond_chain(const diamond_board *board, diamond_move move,
                  diamond_point chain[DIAMOND_MAX_CHAIN])
{
    diamond_reach reach;
    diamond_find_reach(board, move.from, &reach);
    if (!reach.via[move.to])
        return 0;
    int count = 0;
    for (diamond_point point = move.to; point; point = reach.via[point])
        count++;
    int at = count;
    for (diamond_point point = move.to; point; point = reach.via[point])
        chain[--at] = point;
    return count;
}

bool diamond_legal(const diamond_board *board, diamond_side side, diamond_move move)
{
    diamond_point chain[DIAMOND_MAX_CHAIN];
    return board->at[move.from] == side && diamond_chain(board, move, chain) > 0;
}

diamond_point diamond_next_movable(const diamond_board *board, diamond_side side,
                                   diamond_point point, int way)
{
    for (int tried = 0; tried < DIAMOND_SLOTS; tried++) {
        point = (diamond_point)(point + way);
        if (board->at[point] != side)
            continue;
        diamond_reach reach;
        diamond_find_reach(board, point, &reach);
        if (reach.count > 0)
            return point;
    }
    return DIAMOND_NOWHERE;
}
