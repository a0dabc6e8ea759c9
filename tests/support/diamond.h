/* Positions and simple players for tests of the Diamond game. */
#ifndef MEIRO_TESTS_DIAMOND_H
#define MEIRO_TESTS_DIAMOND_H

#include "core/random.h"
#include "game/diamond/game.h"

/* Any move of a side that has one. */
diamond_move random_move(const diamond_board *board, diamond_side side, meiro_random *random);

/* Any of the moves that advance the most rows. */
diamond_move greedy_move(const diamond_board *board, diamond_side side, meiro_random *random);

/* A move between two rows and columns. */
diamond_move move_between(int from_row, int from_col, int to_row, int to_col);

/* The opening, with a person on every side. */
diamond_game game_of_people(uint64_t seed);

/* Plays a whole game of computers: one side at the strength `own`, and two at `others`. */
diamond_game game_of_strengths(uint64_t seed, diamond_side side, diamond_strength own,
                               diamond_strength others);

#endif
