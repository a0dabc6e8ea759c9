#include "core/bounds.h"
#include "game/diamond/shrine.h"
#include "support/diamond.h"
#include "support/suite.h"

#include <limits.h>

enum { SEEDS = 40 };

/* Tries every sequence, through nothing but the moves that a player has. */
static bool can_finish(const shrine *puzzle, int moves, bool alone)
{
    if (shrine_solved(puzzle) || moves == 0)
        return shrine_solved(puzzle);
    diamond_move all[DIAMOND_MAX_MOVES];
    for (int i = diamond_moves(&puzzle->board, SHRINE_SIDE, all) - 1; i >= 0; i--) {
        if ((alone || moves == 1) && all[i].from != puzzle->marked)
            continue;
        shrine next = *puzzle;
        if (shrine_play(&next, all[i]) && can_finish(&next, moves - 1, alone))
            return true;
    }
    return false;
}

START_TEST(each_takes_exactly_its_moves_and_the_deeper_need_a_ladder_built)
{
    static const int limits[SHRINE_DEPTHS] = {2, 2, 3, 3, 3};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        shrine puzzle = shrine_make(seed, _i + 1);
        ck_assert_int_eq(puzzle.limit, limits[_i]);
        for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point))
            if (puzzle.board.at[point] != DIAMOND_NOBODY || point == puzzle.target)
                ck_assert_int_le(diamond_distance(point, DIAMOND_CENTRE), DIAMOND_RADIUS);
        ck_assert(!can_finish(&puzzle, puzzle.limit - 1, false));
        ck_assert_int_eq(can_finish(&puzzle, puzzle.limit, true), _i == 0);
        diamond_move solution[SHRINE_MAX_MOVES];
        for (int left = puzzle.limit; left > 0; left--) {
            ck_assert_int_eq(shrine_solve(&puzzle, solution), left);
            ck_assert(shrine_play(&puzzle, solution[0]));
        }
        ck_assert(shrine_solved(&puzzle));
        ck_assert_int_eq(puzzle.board.at[puzzle.target], SHRINE_SIDE);
        ck_assert_int_eq(shrine_solve(&puzzle, solution), 0);
    }
}
END_TEST

START_TEST(heading_straight_for_the_target_fails)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        shrine puzzle = shrine_make(seed, _i + 1);
        diamond_reach reach;
        diamond_find_reach(&puzzle.board, puzzle.marked, &reach);
        diamond_point best = reach.points[0];
        for (int i = 1; i < reach.count; i++)
            if (diamond_distance(reach.points[i], puzzle.target) <
                diamond_distance(best, puzzle.target))
                best = reach.points[i];
        ck_assert(shrine_play(&puzzle, (diamond_move){puzzle.marked, best}));
        ck_assert(!can_finish(&puzzle, puzzle.limit - 1, false));
        diamond_move solution[SHRINE_MAX_MOVES];
        ck_assert_int_eq(shrine_solve(&puzzle, solution), -1);
    }
}
END_TEST

START_TEST(every_puzzle_is_harder_than_those_of_the_depth_before_but_not_by_much)
{
    int least[SHRINE_DEPTHS], most[SHRINE_DEPTHS] = {0};
    for (int depth = 0; depth < SHRINE_DEPTHS; depth++) {
        least[depth] = INT_MAX;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            const shrine puzzle = shrine_make(seed, depth + 1);
            least[depth] = meiro_min(least[depth], shrine_effort(&puzzle));
            most[depth] = meiro_max(most[depth], shrine_effort(&puzzle));
        }
        ck_assert(depth == 0 || least[depth] > most[depth - 1]);
        ck_assert(depth == 0 || most[depth] <= 4 * least[depth - 1] + 4);
    }
}
END_TEST

START_TEST(effort_counts_the_guesses_for_each_solution)
{
    const diamond_point centre = DIAMOND_CENTRE, step = (diamond_point)diamond_steps[0];
    shrine puzzle = {.board = diamond_empty_board(), .marked = centre, .limit = 2};
    puzzle.board.at[centre] = SHRINE_SIDE;
    puzzle.target = (diamond_point)(centre + 2 * step);
    ck_assert_int_eq(shrine_effort(&puzzle), DIAMOND_DIRS);
    puzzle.target = (diamond_point)(centre + 3 * step);
    ck_assert_int_eq(shrine_effort(&puzzle), 0);
}
END_TEST

static void assert_same(shrine a, shrine b)
{
    ck_assert_mem_eq(&a.board, &b.board, sizeof a.board);
    ck_assert(a.marked == b.marked && a.target == b.target && a.limit == b.limit &&
              a.made == b.made);
}

START_TEST(moves_run_out_and_can_be_taken_back)
{
    const shrine first = shrine_make(1, SHRINE_DEPTHS);
    shrine puzzle = first, before = first;
    meiro_random random = {3};
    ck_assert(!shrine_undo(&puzzle).from);
    ck_assert(!shrine_play(&puzzle, random_move(&puzzle.board, DIAMOND_RED, &random)));
    for (int i = 0; i < first.limit; i++) {
        before = puzzle;
        ck_assert(shrine_play(&puzzle, random_move(&puzzle.board, SHRINE_SIDE, &random)));
    }
    ck_assert(!shrine_solved(&puzzle));
    ck_assert(!shrine_play(&puzzle, random_move(&puzzle.board, SHRINE_SIDE, &random)));
    ck_assert(shrine_undo(&puzzle).from);
    assert_same(puzzle, before);
    shrine_retry(&puzzle);
    assert_same(puzzle, first);
}
END_TEST

START_TEST(the_seed_and_the_nearest_depth_decide_it)
{
    assert_same(shrine_make(5, -3), shrine_make(5, 1));
    assert_same(shrine_make(5, 99), shrine_make(5, SHRINE_DEPTHS));
    const shrine one = shrine_make(5, 3), other = shrine_make(6, 3);
    ck_assert_mem_ne(&one.board, &other.board, sizeof one.board);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("shrine", moves_run_out_and_can_be_taken_back,
                            the_seed_and_the_nearest_depth_decide_it,
                            effort_counts_the_guesses_for_each_solution,
                            every_puzzle_is_harder_than_those_of_the_depth_before_but_not_by_much);
    suite_add_loop(suite, each_takes_exactly_its_moves_and_the_deeper_need_a_ladder_built,
                   SHRINE_DEPTHS);
    suite_add_loop(suite, heading_straight_for_the_target_fails, SHRINE_DEPTHS);
    return suite;
}
