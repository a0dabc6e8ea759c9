#include "support/diamond.h"
#include "support/suite.h"

static void play_any(diamond_game *game, meiro_random *random)
{
    ck_assert(diamond_play(game, random_move(&game->board, diamond_turn(game), random)));
}

static void place(diamond_game *game, diamond_side side, int row, int col)
{
    game->board.at[diamond_point_at(row, col)] = (uint8_t)side;
}

START_TEST(sides_move_in_order_and_only_their_own_pieces)
{
    diamond_game game = game_of_people(0);
    const diamond_move moves[] = {move_between(4, 12, 5, 13), move_between(10, 6, 10, 8),
                                  move_between(10, 18, 10, 16)};
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++) {
        ck_assert_int_eq(diamond_turn(&game), side);
        ck_assert_int_eq(diamond_round(&game), 1);
        ck_assert_int_eq(diamond_last_move(&game, side).to, DIAMOND_NOWHERE);
        ck_assert(!diamond_play(&game, moves[(side + 1) % DIAMOND_SIDES]));
        ck_assert(!diamond_play(&game, (diamond_move){0}));
        ck_assert(diamond_play(&game, moves[side]));
    }
    ck_assert_int_eq(diamond_round(&game), 2);
    ck_assert_int_eq(diamond_last_move(&game, DIAMOND_RED).to, moves[DIAMOND_RED].to);
}
END_TEST

START_TEST(a_side_with_no_move_passes_and_undo_skips_that)
{
    diamond_game game = game_of_people(0);
    game.board = diamond_empty_board();
    place(&game, DIAMOND_YELLOW, 0, 12);
    /* Red's one piece is walled in at the tip of its home. */
    place(&game, DIAMOND_RED, 12, 0);
    for (int i = 1; i <= 2; i++) {
        place(&game, DIAMOND_BLUE, 12, 2 * i);
        place(&game, DIAMOND_BLUE, 12 - i, i);
    }
    place(&game, DIAMOND_BLUE, 12, 24);
    ck_assert(diamond_play(&game, move_between(0, 12, 1, 11)));
    ck_assert_int_eq(diamond_turn(&game), DIAMOND_BLUE);
    ck_assert_int_eq(diamond_last_move(&game, DIAMOND_RED).from, DIAMOND_NOWHERE);
    ck_assert(diamond_undo(&game).from);
    ck_assert_int_eq(game.turns, 0);
}
END_TEST

START_TEST(three_hundred_rounds_are_a_draw)
{
    diamond_game game = game_of_people(0);
    meiro_random random = {1};
    for (int turn = 0; turn < 900; turn++)
        play_any(&game, &random);
    ck_assert_int_eq(diamond_turn(&game), DIAMOND_NOBODY);
    ck_assert_int_eq(diamond_winner(&game), DIAMOND_NOBODY);
    ck_assert_int_eq(diamond_round(&game), 300);
    ck_assert(!diamond_play(&game, random_move(&game.board, DIAMOND_YELLOW, &random)));
}
END_TEST

START_TEST(undo_returns_to_each_turn_of_the_person)
{
    diamond_game game, before[5];
    diamond_start(&game, (const bool[]){true, false, true}, 7);
    meiro_random random = {2};
    play_any(&game, &random);
    for (int i = 0; i < COUNT_OF(before); i++) {
        before[i] = game;
        for (int turn = 0; turn < DIAMOND_SIDES; turn++)
            play_any(&game, &random);
    }
    for (int i = COUNT_OF(before) - 1; i >= 0; i--) {
        ck_assert(diamond_undo(&game).from);
        ck_assert_int_eq(game.turns, before[i].turns);
        ck_assert_mem_eq(&game.board, &before[i].board, sizeof game.board);
    }
    ck_assert(!diamond_undo(&game).from);
    ck_assert_int_eq(game.turns, 1);
}
END_TEST

START_TEST(whoever_takes_the_last_point_the_goal_s_owner_wins)
{
    diamond_game game = game_of_people(0);
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point))
        if (game.board.at[point] == DIAMOND_YELLOW)
            game.board.at[point] = DIAMOND_NOBODY;
        else if (game.board.at[point] == DIAMOND_NOBODY && diamond_goal_of(point) == DIAMOND_YELLOW)
            game.board.at[point] = DIAMOND_YELLOW;
    place(&game, DIAMOND_NOBODY, 12, 10);
    place(&game, DIAMOND_YELLOW, 0, 12);
    ck_assert(diamond_play(&game, move_between(0, 12, 1, 11)));
    ck_assert_int_eq(diamond_winner(&game), DIAMOND_NOBODY);
    ck_assert(diamond_play(&game, move_between(12, 6, 12, 10)));
    ck_assert_int_eq(diamond_winner(&game), DIAMOND_YELLOW);
    ck_assert_int_eq(diamond_turn(&game), DIAMOND_NOBODY);
    ck_assert(diamond_undo(&game).from);
    ck_assert_int_eq(diamond_turn(&game), DIAMOND_RED);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("diamond game", sides_move_in_order_and_only_their_own_pieces,
                    a_side_with_no_move_passes_and_undo_skips_that, three_hundred_rounds_are_a_draw,
                    undo_returns_to_each_turn_of_the_person,
                    whoever_takes_the_last_point_the_goal_s_owner_wins);
}
