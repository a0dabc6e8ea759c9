#include "game/diamond/computer.h"
#include "support/diamond.h"
#include "support/suite.h"

#include <string.h>

enum { LONGEST_RACE = 80 }; /* rounds */

/* The computer takes `seat`, against greedy players; or every seat, for DIAMOND_NOBODY. */
static diamond_game play_out(uint64_t seed, diamond_side seat)
{
    diamond_game game = game_of_people(seed);
    meiro_random random = {seed};
    for (diamond_side side; (side = diamond_turn(&game)) != DIAMOND_NOBODY;) {
        const bool greedy = seat != DIAMOND_NOBODY && side != seat;
        if (!diamond_play(&game,
                          greedy ? greedy_move(&game.board, side, &random) : diamond_choose(&game)))
            ck_abort_msg("no legal move in turn %d", game.turns);
    }
    ck_assert_int_ne(diamond_winner(&game), DIAMOND_NOBODY);
    ck_assert_int_le(diamond_round(&game), LONGEST_RACE);
    return game;
}

START_TEST(it_beats_two_greedy_players_from_each_seat)
{
    int wins = 0;
    for (int i = 0; i < 100; i++) {
        const diamond_game game = play_out((uint64_t)_i * 100 + i, _i);
        wins += (int)diamond_winner(&game) == _i;
    }
    ck_assert_int_ge(wins, 80);
}
END_TEST

START_TEST(a_strength_wins_most_games_against_two_of_the_one_below)
{
    enum { GAMES = 60 };
    int wins = 0;
    for (int i = 0; i < GAMES; i++) {
        const diamond_game game = game_of_strengths(i, i % DIAMOND_SIDES, _i, _i + 1);
        wins += (int)diamond_winner(&game) == i % DIAMOND_SIDES;
    }
    ck_assert_int_gt(wins, GAMES / 2);
}
END_TEST

START_TEST(every_strength_finishes_its_games)
{
    for (int seed = 0; seed < 30; seed++) {
        const diamond_game game = game_of_strengths(seed, DIAMOND_YELLOW, _i, _i);
        ck_assert_int_ne(diamond_winner(&game), DIAMOND_NOBODY);
    }
}
END_TEST

START_TEST(three_computers_finish_and_leave_nobody_at_home)
{
    const diamond_game game = play_out(_i, DIAMOND_NOBODY);
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point))
        if (game.board.at[point] != DIAMOND_NOBODY)
            ck_assert_int_gt(diamond_advance(game.board.at[point], point), 4);
    ck_assert_int_eq(diamond_choose(&game).from, DIAMOND_NOWHERE);
}
END_TEST

START_TEST(the_seed_alone_decides_the_game)
{
    const diamond_game game = play_out(1, DIAMOND_NOBODY), same = play_out(1, DIAMOND_NOBODY);
    const diamond_game other = play_out(2, DIAMOND_NOBODY);
    ck_assert_mem_eq(game.moves, same.moves, sizeof game.moves);
    ck_assert_mem_ne(game.moves, other.moves, sizeof game.moves);
}
END_TEST

/* The other sides stand still. */
static void assert_wins_alone(diamond_game game, diamond_side side)
{
    for (int round = 0; round < LONGEST_RACE && diamond_winner(&game) != side; round++) {
        game.turns = round * DIAMOND_SIDES + (int)side;
        ck_assert(diamond_play(&game, diamond_choose(&game)));
    }
    ck_assert_int_eq(diamond_winner(&game), side);
}

/* Each bit of _i puts a piece, which never moves, on a point of the goal's front row. */
START_TEST(no_squatters_can_deny_a_win)
{
    const diamond_side side = _i % DIAMOND_SIDES, squatter = (side + 1) % DIAMOND_SIDES;
    diamond_game game = game_of_people(_i);
    int bit = 0;
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point)) {
        if (diamond_goal_of(point) == side && diamond_open_to(squatter, point))
            game.board.at[point] = _i >> bit++ & 1 ? squatter : DIAMOND_NOBODY;
        else if (game.board.at[point] != side)
            game.board.at[point] = DIAMOND_NOBODY;
    }
    ck_assert_int_eq(bit, 5);
    assert_wins_alone(game, side);
}
END_TEST

START_TEST(it_backs_out_of_a_dead_end)
{
    static const char *const rows[DIAMOND_ROWS] = {
        "            .            ", //
        "           . .           ", //
        "          . . .          ", //
        "         . . . .         ", //
        "B B B . . Y Y . . . . . .", //
        " B B B B . . Y R . R R . ", //
        "  B B . . R . Y R . . .  ", //
        "   B B . . Y R B . . R   ", //
        "    B . . . R R B R .    ", //
        "   . Y R . . R B Y . .   ", //
        "  . . . Y . . R R . . .  ", //
        " . . . . . . R Y Y . . . ", //
        ". . . . Y . Y . . . . . .", //
        "         . . . Y         ", //
        "          Y . .          ", //
        "           Y .           ", //
        "            .            ", //
    };
    diamond_game game = game_of_people(0);
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point))
        game.board.at[point] =
            (uint8_t)strcspn("YRB", (char[]){rows[diamond_row(point)][diamond_col(point)], 0});
    assert_wins_alone(game, DIAMOND_BLUE);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("diamond computer", the_seed_alone_decides_the_game, it_backs_out_of_a_dead_end);
    suite_add_loop(suite, it_beats_two_greedy_players_from_each_seat, DIAMOND_SIDES);
    suite_add_loop(suite, a_strength_wins_most_games_against_two_of_the_one_below, DIAMOND_EASY);
    suite_add_loop(suite, every_strength_finishes_its_games, DIAMOND_STRENGTHS);
    suite_add_loop(suite, three_computers_finish_and_leave_nobody_at_home, 10);
    suite_add_loop(suite, no_squatters_can_deny_a_win, 1 << 5);
    return suite;
}
