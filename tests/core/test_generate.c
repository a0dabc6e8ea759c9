#include "core/stats.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL = MEIRO_DEFAULT_WEIGHT };

static meiro_recipe recipe_by(int generator, meiro_point size, uint64_t seed)
{
    return (meiro_recipe){size, seed, meiro_generator_at((size_t)generator), USUAL, USUAL, 0};
}

static void assert_perfect(meiro_recipe recipe)
{
    meiro_maze *maze = mazes_from(recipe);
    mazes_assert_perfect(maze);
    meiro_maze_free(maze);
}

static void assert_refused(meiro_recipe recipe, const char *cause)
{
    meiro_error error;
    ck_assert_ptr_null(meiro_generate(&recipe, NULL, &error));
    ck_assert_msg(strstr(error.cause, cause), "%s", error.cause);
}

static meiro_stats stats_of(meiro_recipe recipe)
{
    meiro_maze *maze = mazes_from(recipe);
    mazes_assert_sound(maze);
    meiro_stats stats;
    meiro_error error;
    ck_assert(meiro_measure(maze, 0, &stats, NULL, &error));
    meiro_maze_free(maze);
    return stats;
}

/* Of all open directions, the percent that stay open for a second cell. */
static double long_views(meiro_recipe recipe)
{
    meiro_maze *maze = mazes_from(recipe);
    double open = 0, far = 0;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            if (meiro_maze_is_open(maze, cell, dir)) {
                open++;
                far += meiro_maze_is_open(maze, meiro_maze_step(maze, cell, dir), dir);
            }
        }
    }
    meiro_maze_free(maze);
    return 100 * far / open;
}

START_TEST(mazes_of_any_shape_and_weight_are_perfect)
{
    const int weights[] = {USUAL, 0, 1, MEIRO_UNBIASED, 700, MEIRO_MAX_WEIGHT};
    meiro_random random = {1};
    for (uint64_t seed = 0; seed < 500; seed++) {
        meiro_recipe recipe = recipe_by(_i, mazes_random_size(seed % 2 ? 3 : 9, &random), seed);
        if (recipe.generator->vertical)
            recipe.vertical = weights[meiro_random_below(&random, COUNT_OF(weights))];
        if (recipe.generator->straight)
            recipe.straight = weights[meiro_random_below(&random, COUNT_OF(weights))];
        assert_perfect(recipe);
    }
}
END_TEST

START_TEST(mazes_of_extreme_shapes_are_perfect)
{
    const int32_t most = MEIRO_MAX_SIDE;
    const meiro_point sizes[] = {{2, 1, 1},    {1, 2, 1},    {1, 1, 2},    {most, 1, 1},
                                 {1, most, 1}, {1, 1, most}, {most, 2, 1}, {1, 2, most},
                                 {2, most, 2}, {1, 90, 90},  {150, 1, 90}, {40, 41, 42}};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        assert_perfect(recipe_by(_i, sizes[i], UINT64_MAX - (uint64_t)i));
}
END_TEST

START_TEST(the_goal_is_farthest_from_the_start_in_the_corner)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        meiro_recipe recipe = recipe_by(_i, (meiro_point){6, 5, 4}, seed);
        recipe.loops = (int)seed * 5;
        meiro_maze *maze = mazes_from(recipe);
        ck_assert_uint_eq(maze->mark_count, 2);
        ck_assert_uint_eq(meiro_maze_find(maze, MEIRO_START), 0);
        int *distances = mazes_distances(maze, 0);
        for (meiro_cell cell = 0; cell < maze->cells; cell++)
            ck_assert_int_le(distances[cell], distances[meiro_maze_find(maze, MEIRO_GOAL)]);
        free(distances);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(a_vertical_weight_shows_or_is_refused)
{
    meiro_recipe recipe = recipe_by(_i, (meiro_point){24, 24, 24}, 1);
    recipe.vertical = 0;
    if (!recipe.generator->vertical) {
        assert_refused(recipe, "cannot honour a vertical weight");
        return;
    }
    uint32_t shafts = stats_of(recipe).shafts;
    ck_assert_uint_eq(shafts, 23);
    const int rising[] = {10, MEIRO_UNBIASED, 1000};
    for (int i = 0; i < COUNT_OF(rising); i++) {
        recipe.vertical = rising[i];
        const uint32_t more = stats_of(recipe).shafts;
        ck_assert_uint_gt(more, shafts * 5 / 4);
        shafts = more;
    }
}
END_TEST

START_TEST(a_straight_weight_shows_or_is_refused)
{
    meiro_recipe recipe = recipe_by(_i, (meiro_point){24, 24, 24}, 1);
    recipe.straight = 0;
    if (!recipe.generator->straight) {
        assert_refused(recipe, "cannot honour a straight weight");
        return;
    }
    double views = long_views(recipe);
    const int rising[] = {MEIRO_UNBIASED, 400, MEIRO_MAX_WEIGHT};
    for (int i = 0; i < COUNT_OF(rising); i++) {
        recipe.straight = rising[i];
        const double more = long_views(recipe);
        ck_assert_double_gt(more, views + 10);
        views = more;
    }
}
END_TEST

START_TEST(loops_open_that_percent_of_dead_ends)
{
    meiro_recipe recipe = recipe_by(_i, (meiro_point){17, 16, 5}, 2);
    const meiro_stats perfect = stats_of(recipe);
    for (recipe.loops = 10; recipe.loops <= 100; recipe.loops += 30) {
        const meiro_stats stats = stats_of(recipe);
        const uint32_t opened = perfect.dead_ends - stats.dead_ends;
        /* The last wall may open two at once. */
        ck_assert_double_eq_tol(opened, perfect.dead_ends * recipe.loops / 100.0 + 0.5, 1.01);
        ck_assert_uint_le(stats.loops, opened);
        ck_assert_uint_ge(stats.loops, opened / 2);
        ck_assert_uint_eq(stats.dead_ends == 0, recipe.loops == 100);
    }
}
END_TEST

START_TEST(loops_suit_any_shape_and_follow_the_vertical_weight)
{
    meiro_random random = {3};
    for (uint64_t seed = 0; seed < 300; seed++) {
        meiro_recipe recipe = recipe_by(0, mazes_random_size(4, &random), seed);
        recipe.loops = 100;
        recipe.vertical = 0;
        const meiro_point size = recipe.size;
        const bool corridor = (size.x > 1) + (size.y > 1) + (size.z > 1) == 1;
        const meiro_stats stats = stats_of(recipe);
        ck_assert_uint_eq(stats.dead_ends, corridor ? 2 : 0);
        if (size.x > 1 && size.y > 1)
            ck_assert_uint_eq(stats.shafts, (uint32_t)size.z - 1);
    }
}
END_TEST

START_TEST(the_defaults_are_good_to_play)
{
    enum { SEEDS = 400 };
    double shafts = 0, views = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const meiro_stats stats = stats_of(meiro_recipe_default(seed));
        ck_assert_uint_eq(stats.cells, 147);
        shafts += 100.0 * stats.shafts / stats.passages / SEEDS;
        views += long_views(meiro_recipe_default(seed)) / SEEDS;
    }
    ck_assert_str_eq(meiro_recipe_default(0).generator->name, "dig");
    ck_assert_double_ge(shafts, 7);
    ck_assert_double_le(shafts, 15);
    ck_assert_double_ge(views, 40);
}
END_TEST

START_TEST(a_bad_recipe_is_refused_with_its_cause)
{
    const meiro_generator *dig = meiro_generator_find("dig");
    const struct {
        meiro_recipe recipe;
        const char *cause;
    } cases[] = {
        {{{1, 1, 1}, 0, dig, USUAL, USUAL, 0}, "too small"},
        {{{4, 4, 4}, 0, meiro_generator_find("digs"), USUAL, USUAL, 0}, "unknown generator"},
        {{{4, 4, 4}, 0, dig, -2, USUAL, 0}, "vertical weight must be"},
        {{{4, 4, 4}, 0, dig, USUAL, MEIRO_MAX_WEIGHT + 1, 0}, "straight weight must be"},
        {{{4, 4, 4}, 0, dig, USUAL, USUAL, -1}, "loops must be"},
        {{{4, 4, 4}, 0, dig, USUAL, USUAL, 101}, "loops must be"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i].recipe, cases[i].cause);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("generate", loops_suit_any_shape_and_follow_the_vertical_weight,
                            the_defaults_are_good_to_play,

                            a_bad_recipe_is_refused_with_its_cause);
    const int generators = mazes_generator_count();
    suite_add_loop(suite, mazes_of_any_shape_and_weight_are_perfect, generators);
    suite_add_loop(suite, mazes_of_extreme_shapes_are_perfect, generators);
    suite_add_loop(suite, the_goal_is_farthest_from_the_start_in_the_corner, generators);
    suite_add_loop(suite, a_vertical_weight_shows_or_is_refused, generators);
    suite_add_loop(suite, a_straight_weight_shows_or_is_refused, generators);
    suite_add_loop(suite, loops_open_that_percent_of_dead_ends, generators);
    return suite;
}
