#include "game/diamond/cursor.h"
#include "support/diamond.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* The rules again, on a plain grid, sharing nothing with the game's own. */
static const int ROW_LENGTHS[DIAMOND_ROWS] = {1,  2,  3,  4,  13, 12, 11, 10, 9,
                                              10, 11, 12, 13, 4,  3,  2,  1};
static const int AROUND[6][2] = {{0, 2}, {0, -2}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

typedef struct grid {
    bool at[DIAMOND_ROWS][DIAMOND_COLS];
} grid;

static bool on_star(int row, int col)
{
    return row >= 0 && row < DIAMOND_ROWS && abs(col - 12) < ROW_LENGTHS[row] &&
           (row + col) % 2 == 0;
}

static bool may_land(diamond_side side, int row, int col)
{
    if (!on_star(row, col))
        return false;
    if (row < 4 || row > 12)
        return side == DIAMOND_YELLOW;
    if (abs(col - 12) <= 8 - abs(row - 8))
        return true;
    return side == ((row > 8) == (col < 12) ? DIAMOND_RED : DIAMOND_BLUE);
}

static void land(const grid *taken, diamond_side side, int row, int col, int stride, grid *found)
{
    for (int dir = 0; dir < 6; dir++) {
        const int r = row + stride * AROUND[dir][0], c = col + stride * AROUND[dir][1];
        if (!may_land(side, r, c) || taken->at[r][c] || found->at[r][c])
            continue;
        if (stride == 2 && !taken->at[(row + r) / 2][(col + c) / 2])
            continue;
        found->at[r][c] = true;
        if (stride == 2)
            land(taken, side, r, c, stride, found);
    }
}

static grid plain_reach(const diamond_board *board, diamond_point from)
{
    grid taken = {0}, found = {0};
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point))
        taken.at[diamond_row(point)][diamond_col(point)] =
            point != from && board->at[point] != DIAMOND_NOBODY;
    for (int stride = 2; stride >= 1; stride--)
        land(&taken, board->at[from], diamond_row(from), diamond_col(from), stride, &found);
    found.at[diamond_row(from)][diamond_col(from)] = false;
    return found;
}

static diamond_board random_board(meiro_random *random)
{
    diamond_board board = diamond_empty_board();
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++) {
        for (uint32_t left = DIAMOND_PIECES - meiro_random_below(random, 8); left > 0;) {
            const int row = (int)meiro_random_below(random, DIAMOND_ROWS);
            const int col = (int)meiro_random_below(random, DIAMOND_COLS);
            if (may_land(side, row, col) &&
                board.at[diamond_point_at(row, col)] == DIAMOND_NOBODY) {
                board.at[diamond_point_at(row, col)] = (uint8_t)side;
                left--;
            }
        }
    }
    return board;
}

START_TEST(the_star_has_its_rows_and_corners)
{
    int count = 0;
    diamond_point expected = DIAMOND_FIRST;
    for (int row = -2; row < DIAMOND_ROWS + 2; row++) {
        for (int col = -2; col < DIAMOND_COLS + 2; col++) {
            const diamond_point point = diamond_point_at(row, col);
            ck_assert_int_eq(point != DIAMOND_NOWHERE, on_star(row, col));
            if (!point)
                continue;
            ck_assert(point == expected && diamond_row(point) == row && diamond_col(point) == col);
            expected = diamond_next(point);
            count++;
        }
    }
    ck_assert_int_eq(count, DIAMOND_POINTS);
    ck_assert_int_eq(expected, DIAMOND_NOWHERE);

    static const int tips[DIAMOND_SIDES][4] = {{0, 12, 16, 12}, {12, 0, 4, 24}, {12, 24, 4, 0}};
    const diamond_board board = diamond_opening();
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++) {
        const diamond_move way =
            move_between(tips[side][0], tips[side][1], tips[side][2], tips[side][3]);
        for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point)) {
            const bool open = may_land(side, diamond_row(point), diamond_col(point));
            ck_assert_int_eq(board.at[point] == side, diamond_distance(point, way.from) <= 4);
            ck_assert_int_eq(diamond_goal_of(point) == side, diamond_distance(point, way.to) <= 4);
            ck_assert(!open || diamond_advance(side, point) == diamond_distance(point, way.from));
        }
        for (diamond_side owner = DIAMOND_YELLOW; owner < DIAMOND_NOBODY; owner++)
            ck_assert_int_eq(diamond_in_goal(&board, side, owner), owner != side);
    }
}
END_TEST

static int sequences(diamond_board *board, int turn, int depth)
{
    diamond_move moves[DIAMOND_MAX_MOVES];
    const int count = diamond_moves(board, turn % DIAMOND_SIDES, moves);
    if (depth == 1)
        return count;
    int total = 0;
    for (int i = 0; i < count; i++) {
        diamond_shift(board, moves[i]);
        total += sequences(board, turn + 1, depth - 1);
        diamond_shift(board, moves[i]);
    }
    return total;
}

START_TEST(sequences_from_the_opening_have_the_known_counts)
{
    static const int counts[] = {18, 324, 5832, 170532};
    diamond_board board = diamond_opening();
    for (int i = 0; i < COUNT_OF(counts); i++)
        ck_assert_int_eq(sequences(&board, 0, i + 1), counts[i]);
}
END_TEST

static bool agrees(const diamond_board *board, diamond_point from)
{
    diamond_reach reach;
    diamond_find_reach(board, from, &reach);
    grid found = {0};
    for (int i = 0; i < reach.count; i++) {
        /* A point that was listed twice would cancel out. */
        found.at[diamond_row(reach.points[i])][diamond_col(reach.points[i])] ^= true;
    }
    const grid expected = plain_reach(board, from);
    return memcmp(&found, &expected, sizeof found) == 0;
}

START_TEST(moves_equal_those_of_a_plain_search)
{
    meiro_random random = {1};
    for (int position = 0; position < 5000; position++) {
        const diamond_board board = random_board(&random);
        bool same = true;
        for (diamond_point from = DIAMOND_FIRST; from; from = diamond_next(from))
            same = same && (board.at[from] == DIAMOND_NOBODY || agrees(&board, from));
        ck_assert_msg(same, "position %d", position);
    }
}
END_TEST

START_TEST(a_chain_is_one_step_or_all_jumps)
{
    meiro_random random = {2};
    int longest = 0;
    for (int position = 0; position < 2000; position++) {
        const diamond_board board = random_board(&random);
        const diamond_side side = position % DIAMOND_SIDES;
        const diamond_move move = random_move(&board, side, &random);
        diamond_point chain[DIAMOND_MAX_CHAIN];
        const int count = diamond_chain(&board, move, chain);
        ck_assert(count >= 2 && chain[0] == move.from && chain[count - 1] == move.to);
        for (int i = 1; i < count; i++) {
            const int distance = diamond_distance(chain[i - 1], chain[i]);
            const bool jump =
                distance == 2 && board.at[(chain[i - 1] + chain[i]) / 2] != DIAMOND_NOBODY;
            ck_assert(jump || (distance == 1 && count == 2));
            ck_assert(board.at[chain[i]] == DIAMOND_NOBODY && diamond_open_to(side, chain[i]));
        }
        longest = count > longest ? count : longest;
    }
    ck_assert_int_ge(longest, 6);
}
END_TEST

START_TEST(no_other_pair_of_numbers_is_legal)
{
    const diamond_board board = diamond_opening();
    int legal = 0;
    for (int from = 0; from < DIAMOND_SLOTS; from++)
        for (int to = 0; to < DIAMOND_SLOTS; to++)
            legal += diamond_legal(&board, DIAMOND_RED, (diamond_move){from, to});
    ck_assert_int_eq(legal, 18);
}
END_TEST

START_TEST(stepping_visits_the_movable_pieces_in_turn)
{
    const diamond_board board = diamond_opening();
    const diamond_point first = diamond_next_movable(&board, DIAMOND_YELLOW, DIAMOND_NOWHERE, 1);
    ck_assert_int_eq(first, diamond_point_at(3, 9));
    diamond_point point = first;
    int count = 0;
    do {
        const diamond_point next = diamond_next_movable(&board, DIAMOND_YELLOW, point, 1);
        ck_assert_int_eq(diamond_next_movable(&board, DIAMOND_YELLOW, next, -1), point);
        point = next;
        count++;
    } while (point != first);
    ck_assert_int_eq(count, 4 + 5);
}
END_TEST

START_TEST(arrows_reach_every_point_by_its_row_and_then_its_column)
{
    for (diamond_point from = DIAMOND_FIRST; from; from = diamond_next(from)) {
        int reached = 0;
        for (diamond_point to = DIAMOND_FIRST; to; to = diamond_next(to)) {
            diamond_point point = from;
            const int rows = diamond_row(to) - diamond_row(from);
            for (int i = 0; i < abs(rows); i++)
                point = diamond_cursor_step(point, 0, rows > 0 ? 1 : -1);
            for (int i = 0; i < 12 && point != to; i++)
                point = diamond_cursor_step(point, to > point ? 1 : -1, 0);
            reached += point == to;
        }
        ck_assert_int_eq(reached, DIAMOND_POINTS);
    }
}
END_TEST

START_TEST(arrows_keep_their_column_and_stop_at_the_edge)
{
    const diamond_point top = DIAMOND_FIRST, left = diamond_point_at(8, 4);
    diamond_point point = top;
    for (int row = 1; row < DIAMOND_ROWS; row++) {
        const diamond_point below = diamond_cursor_step(point, 0, 1);
        ck_assert_int_eq(below, diamond_point_at(row, 12 + row % 2));
        ck_assert_int_eq(diamond_cursor_step(below, 0, -1), point);
        point = below;
    }
    ck_assert_int_eq(diamond_cursor_step(point, 0, 1), point);
    ck_assert_int_eq(diamond_cursor_step(top, 0, -1), top);
    ck_assert_int_eq(diamond_cursor_step(left, -1, 0), left);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("diamond moves", the_star_has_its_rows_and_corners,
                    sequences_from_the_opening_have_the_known_counts,
                    moves_equal_those_of_a_plain_search, a_chain_is_one_step_or_all_jumps,
                    no_other_pair_of_numbers_is_legal, stepping_visits_the_movable_pieces_in_turn,
                    arrows_reach_every_point_by_its_row_and_then_its_column,
                    arrows_keep_their_column_and_stop_at_the_edge);
}
