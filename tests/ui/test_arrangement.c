/* Where the parts of the first-person screen go, at every size. */
#include "core/random.h"
#include "support/suite.h"
#include "ui/maze/arrangement.h"
#include "ui/widget/layout.h"
#include "view/slice.h"

enum {
    STATUS_ROWS = 3,
    WALK_FACTS = 5,
    QUEST_FACTS = 10,
    MOST_PARTS = ARRANGEMENT_MOST_LEVELS + 5
};

static arrangement arranged(int cols, int rows, meiro_point size, int fact_rows)
{
    return arrangement_choose(
        &(arrangement_needs){{0, 0, cols, rows - STATUS_ROWS}, size, fact_rows});
}

/* 0 for a lone map, 1 with other levels, 2 with the log too, and 3 with the 3D map. */
static int stage_of(arrangement parts)
{
    return (parts.level_count > 0) + (parts.log.rows > 0) + (parts.model.rows > 0);
}

static void assert_apart(const arrangement *parts, rect area)
{
    rect all[MOST_PARTS] = {parts->scene, parts->panel, parts->facts, parts->log, parts->model};
    for (int i = 0; i < parts->level_count; i++)
        all[5 + i] = parts->levels[i];
    for (int i = 0; i < MOST_PARTS; i++) {
        const rect own = all[i];
        bool fine =
            own.rows == 0 || (rect_contains(area, own.x, own.y) &&
                              rect_contains(area, own.x + own.cols - 1, own.y + own.rows - 1));
        for (int other = 0; other < i; other++)
            fine &= own.rows == 0 || all[other].rows == 0 || !rect_overlaps(own, all[other]);
        if (!fine)
            ck_abort_msg("part %d is out of place in %dx%d", i, area.cols, area.rows);
    }
}

START_TEST(parts_never_overlap_and_come_in_their_order_beside_a_large_view)
{
    meiro_random random = {15};
    for (int round = 0; round < 3000; round++) {
        const int cols = 40 + (int)meiro_random_below(&random, 220);
        const int rows = 11 + (int)meiro_random_below(&random, 70);
        const uint32_t most = round % 3 ? 10 : 60;
        const meiro_point size = {1 + (int32_t)meiro_random_below(&random, most),
                                  1 + (int32_t)meiro_random_below(&random, most),
                                  (int32_t)meiro_random_below(&random, 12)};
        const rect area = {0, 0, cols, rows - STATUS_ROWS};
        const arrangement parts = arranged(cols, rows, size, round % 2 ? QUEST_FACTS : WALK_FACTS);
        assert_apart(&parts, area);
        ck_assert((parts.panel.rows > 0) != (parts.facts.rows > 0));
        ck_assert(parts.model.rows == 0 || (parts.log.rows > 0 && size.z > 0));
        ck_assert(parts.log.rows == 0 || parts.level_count >= (size.z < 3 ? size.z : 3));
        ck_assert_int_le(parts.level_count, size.z);
        const int by_cols = (cols - PANEL_COLS - 4) / 2;
        const int due = by_cols < area.rows ? by_cols : area.rows - 1;
        ck_assert(8 * parts.scene.rows >= 7 * due);
    }
}
END_TEST

START_TEST(a_growing_terminal_only_gains_parts)
{
    static const meiro_point sizes[] = {{7, 7, 3}, {9, 7, 5}, {8, 8, 4}, {4, 4, 7}, {60, 60, 4}};
    static const int screens[][2] = {{80, 24},  {100, 30}, {120, 40}, {132, 43},
                                     {160, 48}, {200, 60}, {250, 70}};
    for (int maze = 0; maze < COUNT_OF(sizes); maze++) {
        int stage = 0;
        for (int i = 0; i < COUNT_OF(screens); i++) {
            const int now = stage_of(
                arranged(screens[i][0], screens[i][1], sizes[maze], _i ? QUEST_FACTS : WALK_FACTS));
            ck_assert_int_ge(now, screens[i][0] >= 160 ? 3 : stage);
            ck_assert(i > 0 || now == 0);
            stage = now;
        }
    }
}
END_TEST

START_TEST(the_usual_maze_shows_whole_and_at_full_size_at_160x48)
{
    const meiro_point size = {7, 7, 3};
    const arrangement parts = arranged(160, 48, size, WALK_FACTS);
    ck_assert_int_eq(parts.scene.rows, 45);
    ck_assert_int_eq(parts.level_count, 3);
    ck_assert(!parts.small_levels);
    for (int i = 0; i < 3; i++) {
        ck_assert_int_ge(parts.levels[i].cols, slice_size(size, false).cols);
        ck_assert_int_gt(parts.levels[i].rows, slice_size(size, false).rows);
    }
}
END_TEST

START_TEST(a_tall_terminal_has_the_view_above_the_maps)
{
    const arrangement parts = arranged(80, 60, (meiro_point){7, 7, 3}, WALK_FACTS);
    ck_assert_int_gt(parts.scene.cols, 60);
    ck_assert_int_ge(parts.levels[0].y, parts.scene.y + parts.scene.rows);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("arrangement", parts_never_overlap_and_come_in_their_order_beside_a_large_view,
                 the_usual_maze_shows_whole_and_at_full_size_at_160x48,
                 a_tall_terminal_has_the_view_above_the_maps);
    suite_add_loop(suite, a_growing_terminal_only_gains_parts, 2);
    return suite;
}
