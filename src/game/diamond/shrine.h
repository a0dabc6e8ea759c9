/*
 * A shrine: a puzzle on the Diamond board, in which a marked piece must reach a marked point
 * within a few moves. The player moves any of SHRINE_SIDE's pieces; the other sides stand still.
 */
#ifndef MEIRO_GAME_DIAMOND_SHRINE_H
#define MEIRO_GAME_DIAMOND_SHRINE_H

#include "game/diamond/move.h"

#define SHRINE_SIDE DIAMOND_YELLOW

/* Only a puzzle that release 1.0.0 saved has as many as SHRINE_MAX_MOVES. */
enum { SHRINE_DEPTHS = 5, SHRINE_MAX_MOVES = 4 };

/* Plain data, to copy freely and change only through the functions below. */
typedef struct shrine {
    diamond_board board;  /* as it stands */
    diamond_point marked; /* where the marked piece stands */
    diamond_point target;
    int limit; /* the moves allowed, which are also the fewest that solve it */
    int made;
    diamond_move moves[SHRINE_MAX_MOVES]; /* the first `made` */
} shrine;

/*
 * The same seed and depth always give the same shrine. A depth outside 1 to SHRINE_DEPTHS counts
 * as the nearest. The move that brings the marked piece nearest is never the way to begin, and
 * from depth 2 that piece cannot get there alone. All starts within DIAMOND_RADIUS of the centre.
 */
shrine shrine_make(uint64_t seed, int depth);

/*
 * How hard it is: the number of ways to play all its moves but the last, for each that solves it.
 * A player who only guessed would try about so many. It is 0 if there is no solution.
 */
int shrine_effort(const shrine *puzzle);

bool shrine_solved(const shrine *puzzle);

/* False, with nothing changed, if the move is not legal, none is left, or the shrine is solved. */
bool shrine_play(shrine *puzzle, diamond_move move);

/* Takes back the last move, and returns it; all zeros if there is none. */
diamond_move shrine_undo(shrine *puzzle);

/* Takes back every move. */
void shrine_retry(shrine *puzzle);

/*
 * Finds a shortest way to finish from here in the moves that are left, and returns its length:
 * 0 if the shrine is solved, -1 if there is no way.
 */
int shrine_solve(const shrine *puzzle, diamond_move solution[SHRINE_MAX_MOVES]);

#endif
