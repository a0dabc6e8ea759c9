#include "support/diamond.h"

#include "game/diamond/computer.h"

diamond_move random_move(const diamond_board *board, diamond_side side, meiro_random *random)
{
    diamond_move moves[DIAMOND_MAX_MOVES] = {0};
    const int count = diamond_moves(board, side, moves);
    return moves[meiro_random_below(random, (uint32_t)count)];
}

diamond_move greedy_move(const diamond_board *board, diamond_side side, meiro_random *random)
{
    diamond_move moves[DIAMOND_MAX_MOVES], best = {0};
    int longest = -DIAMOND_SPAN;
    uint32_t equals = 0;
    for (int i = diamond_moves(board, side, moves) - 1; i >= 0; i--) {
        const int rows = diamond_advance(side, moves[i].to) - diamond_advance(side, moves[i].from);
        if (rows > longest) {
            longest = rows;
            equals = 0;
        }
        if (rows == longest && meiro_random_below(random, ++equals) == 0)
            best = moves[i];
    }
    return best;
}

diamond_move move_between(int from_row, int from_col, int to_row, int to_col)
{
    return (diamond_move){diamond_point_at(from_row, from_col), diamond_point_at(to_row, to_col)};
}

diamond_game game_of_people(uint64_t seed)
{
    diamond_game game;
    diamond_start(&game, (const bool[DIAMOND_SIDES]){false}, seed);
    return game;
}

diamond_game game_of_strengths(uint64_t seed, diamond_side side, diamond_strength own,
                               diamond_strength others)
{
    diamond_game game = game_of_people(seed);
    do
        game.strength = diamond_turn(&game) == side ? own : others;
    while (diamond_play(&game, diamond_choose(&game)));
    return game;
}
