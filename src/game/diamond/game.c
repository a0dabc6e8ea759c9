#include "game/diamond/game.h"

#include <string.h>

const char *diamond_strength_name(size_t strength)
{
    static const char *const names[DIAMOND_STRENGTHS] = {
        [DIAMOND_HARD] = "hard", [DIAMOND_MEDIUM] = "medium", [DIAMOND_EASY] = "easy"};
    return strength < DIAMOND_STRENGTHS ? names[strength] : NULL;
}

void diamond_start(diamond_game *game, const bool computer[DIAMOND_SIDES], uint64_t seed)
{
    diamond_game fresh = {.board = diamond_opening(), .seed = seed};
    memcpy(fresh.computer, computer, sizeof fresh.computer);
    *game = fresh;
}

diamond_side diamond_winner(const diamond_game *game)
{
    /* Every command asks this often, and the empty tip of a goal mostly spares counting it. */
    const diamond_point tips[DIAMOND_SIDES] = {diamond_point_at(DIAMOND_ROWS - 1, DIAMOND_COLS / 2),
                                               diamond_point_at(DIAMOND_RADIUS, DIAMOND_COLS - 1),
                                               diamond_point_at(DIAMOND_RADIUS, 0)};
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++)
        if (game->board.at[tips[side]] != DIAMOND_NOBODY &&
            diamond_in_goal(&game->board, side, DIAMOND_NOBODY) == 0)
            return side;
    return DIAMOND_NOBODY;
}

diamond_side diamond_turn(const diamond_game *game)
{
    if (game->turns == DIAMOND_MAX_TURNS || diamond_winner(game) != DIAMOND_NOBODY)
        return DIAMOND_NOBODY;
    return (diamond_side)(game->turns % DIAMOND_SIDES);
}

bool diamond_computer_is_due(const diamond_game *game)
{
    const diamond_side side = diamond_turn(game);
    return side != DIAMOND_NOBODY && game->computer[side];
}

int diamond_people(const diamond_game *game)
{
    int people = 0;
    for (int side = 0; side < DIAMOND_SIDES; side++)
        people += !game->computer[side];
    return people;
}

int diamond_round(const diamond_game *game)
{
    const int turn = diamond_turn(game) == DIAMOND_NOBODY ? game->turns - 1 : game->turns;
    return turn / DIAMOND_SIDES + 1;
}

static bool must_pass(const diamond_game *game)
{
    const diamond_side side = diamond_turn(game);
    return side != DIAMOND_NOBODY && !diamond_next_movable(&game->board, side, DIAMOND_NOWHERE, 1);
}

bool diamond_play(diamond_game *game, diamond_move move)
{
    if (!diamond_legal(&game->board, diamond_turn(game), move))
        return false;
    diamond_shift(&game->board, move);
    game->moves[game->turns++] = move;
    while (must_pass(game))
        game->moves[game->turns++] = (diamond_move){0};
    return true;
}

diamond_move diamond_last_move(const diamond_game *game, diamond_side side)
{
    for (int turn = game->turns - 1; turn >= 0; turn--)
        if (turn % DIAMOND_SIDES == (int)side)
            return game->moves[turn];
    return (diamond_move){0};
}

diamond_move diamond_undo(diamond_game *game)
{
    int turn = game->turns - 1;
    while (turn >= 0 && (game->computer[turn % DIAMOND_SIDES] || !game->moves[turn].from))
        turn--;
    if (turn < 0)
        return (diamond_move){0};
    const diamond_move undone = game->moves[turn];
    while (game->turns > turn) {
        diamond_shift(&game->board, game->moves[--game->turns]);
        game->moves[game->turns] = (diamond_move){0};
    }
    return undone;
}
