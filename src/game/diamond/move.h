/*
 * Moves: one step to an empty neighbour, or a chain of jumps, each over one adjacent piece to the
 * empty point behind it. A move is its two ends, whichever chain joins them.
 */
#ifndef MEIRO_GAME_DIAMOND_MOVE_H
#define MEIRO_GAME_DIAMOND_MOVE_H

#include "game/diamond/board.h"

/* All zeros is no move, or a pass. */
typedef struct diamond_move {
    diamond_point from, to;
} diamond_move;

/* A side's points form a rhombus of 9 by 9, and jumps keep to every other row of it both ways. */
enum {
    DIAMOND_MAX_CHAIN = 5 * 5,
    DIAMOND_MAX_REACH = DIAMOND_MAX_CHAIN - 1 + DIAMOND_DIRS,
    DIAMOND_MAX_MOVES = DIAMOND_PIECES * DIAMOND_MAX_REACH
};

/* Where one piece can move. */
typedef struct diamond_reach {
    int count;
    diamond_point points[DIAMOND_MAX_REACH];
    diamond_point via[DIAMOND_SLOTS]; /* the point before each of those; elsewhere 0 */
} diamond_reach;

/* Finds every move of the piece at `from`. There are none where there is no piece. */
void diamond_find_reach(const diamond_board *board, diamond_point from, diamond_reach *reach);

/* Lists the side's moves, and returns how many there are. */
int diamond_moves(const diamond_board *board, diamond_side side,
                  diamond_move moves[DIAMOND_MAX_MOVES]);

/*
 * Lists the points that the move stands on by its shortest chain, both ends included, and returns
 * how many: 2 for a step or one jump, 0 if the rules forbid it. Whose turn it is does not matter.
 */
int diamond_chain(const diamond_board *board, diamond_move move,
                  diamond_point chain[DIAMOND_MAX_CHAIN]);

/* Whether the side may make the move. Any two numbers are safe to ask about. */
bool diamond_legal(const diamond_board *board, diamond_side side, diamond_move move);

/* Moves the piece without asking the rules. Doing it again takes it back; a pass does nothing. */
static inline void diamond_shift(diamond_board *board, diamond_move move)
{
    const uint8_t piece = board->at[move.from];
    board->at[move.from] = board->at[move.to];
    board->at[move.to] = piece;
}

/*
 * The side's next piece that can move, after `point` in reading order (`way` 1) or before it (-1),
 * wrapping round. `point` may be DIAMOND_NOWHERE, which is also the answer when none can move.
 */
diamond_point diamond_next_movable(const diamond_board *board, diamond_side side,
                                   diamond_point point, int way);

#endif
