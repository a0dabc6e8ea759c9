/* A game of Diamond: turns, passes, the result and undo. */
#ifndef MEIRO_GAME_DIAMOND_GAME_H
#define MEIRO_GAME_DIAMOND_GAME_H

#include "game/diamond/move.h"

#include <stddef.h>

enum { DIAMOND_MAX_ROUNDS = 300, DIAMOND_MAX_TURNS = DIAMOND_MAX_ROUNDS * DIAMOND_SIDES };

/* How well the computer plays. The first is the default. */
typedef enum diamond_strength {
    DIAMOND_HARD,
    DIAMOND_MEDIUM,
    DIAMOND_EASY,
    DIAMOND_STRENGTHS
} diamond_strength;

/* "hard", "medium" or "easy"; NULL past the last. */
const char *diamond_strength_name(size_t strength);

/* Plain data, to copy freely. Only `computer` and `strength` may be changed directly, at any time.
 */
typedef struct diamond_game {
    uint64_t seed;                /* with `turns`, the computer's random state */
    int turns;                    /* taken so far, passes included */
    bool computer[DIAMOND_SIDES]; /* otherwise a person plays the side */
    diamond_strength strength;
    diamond_board board;
    diamond_move moves[DIAMOND_MAX_TURNS]; /* of each turn; side `turn % DIAMOND_SIDES` made it */
} diamond_game;

void diamond_start(diamond_game *game, const bool computer[DIAMOND_SIDES], uint64_t seed);

/*
 * The side whose goal is full, or DIAMOND_NOBODY. A piece of any colour fills a point, so that
 * squatting in a goal's front row denies no win. Another side's move may thus have completed it.
 */
diamond_side diamond_winner(const diamond_game *game);

/* The side to move, which has a move; DIAMOND_NOBODY once the game is won or drawn. */
diamond_side diamond_turn(const diamond_game *game);

/* Whether the game goes on, and it is the computer's turn. */
bool diamond_computer_is_due(const diamond_game *game);

/* How many sides people play. */
int diamond_people(const diamond_game *game);

/* The round being played, or the last one of a finished game; from 1. */
int diamond_round(const diamond_game *game);

/*
 * Makes a move for the side whose turn it is, and then passes for each side that has none.
 * False, with nothing changed, if the move is not legal or the game is over.
 */
bool diamond_play(diamond_game *game, diamond_move move);

/* The side's move in its latest turn: all zeros if it passed, or has had no turn. */
diamond_move diamond_last_move(const diamond_game *game, diamond_side side);

/* Goes back to just before a person's last move, and returns it; all zeros if there is none. */
diamond_move diamond_undo(diamond_game *game);

#endif
