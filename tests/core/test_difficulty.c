#include "core/solve.h"
#include "core/stats.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static uint32_t rating_between(const meiro_maze *maze, meiro_cell from, meiro_cell to)
{
    uint32_t rating;
    meiro_route route;
    ck_assert(meiro_solve(maze, from, to, &route, NULL, &(meiro_error){0}) &&
              meiro_rate(maze, &route, &rating, NULL, &(meiro_error){0}));
    meiro_route_free(&route);
    return rating;
}

static uint32_t rating_of(meiro_recipe recipe, meiro_difficulty difficulty)
{
    recipe.difficulty = difficulty;
    meiro_maze *maze = mazes_from(recipe);
    const uint32_t rating =
        rating_between(maze, meiro_maze_find(maze, MEIRO_START), meiro_maze_find(maze, MEIRO_GOAL));
    meiro_maze_free(maze);
    return rating;
}

/* The steps to the deepest end of a perfect maze, from a cell that was entered by `dir`. */
static int depth_beyond(const meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    int deepest = 0;
    for (meiro_dir way = MEIRO_NORTH; way <= MEIRO_DOWN; way++) {
        if (way == meiro_dir_opposite(dir) || !meiro_maze_is_open(maze, cell, way))
            continue;
        const int depth = 1 + depth_beyond(maze, meiro_maze_step(maze, cell, way), way);
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest;
}

START_TEST(the_rating_follows_its_stated_method)
{
    meiro_random random = {5};
    for (int round = 0; round < 300; round++) {
        meiro_recipe recipe = meiro_recipe_default(meiro_random_next(&random));
        recipe.size = mazes_random_size(8, &random);
        recipe.generator = meiro_generator_at((size_t)(round % mazes_generator_count()));
        meiro_maze *maze = mazes_from(recipe);
        const meiro_cell from = meiro_random_below(&random, maze->cells);
        const meiro_cell to = meiro_random_below(&random, maze->cells);
        int *ahead = mazes_distances(maze, to), *behind = mazes_distances(maze, from), depths = 0;
        for (meiro_cell cell = 0; cell < maze->cells; cell++) {
            if (cell == to || ahead[cell] + behind[cell] != ahead[from])
                continue;
            for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
                const meiro_cell next = meiro_maze_step(maze, cell, dir);
                if (meiro_maze_is_open(maze, cell, dir) &&
                    ahead[next] + behind[next] != ahead[from])
                    depths += 1 + depth_beyond(maze, next, dir);
            }
        }
        ck_assert_int_eq(rating_between(maze, from, to), ahead[from] + (depths + 1) / 2);
        free(ahead);
        free(behind);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(a_loop_is_one_wrong_turn)
{
    meiro_maze *ring = mazes_rock((meiro_point){5, 2, 1});
    for (meiro_cell cell = 0; cell < 4; cell++) {
        meiro_maze_carve(ring, cell, MEIRO_EAST);
        meiro_maze_carve(ring, cell + 5, MEIRO_EAST);
    }
    ck_assert_uint_eq(rating_between(ring, 0, 4), 4);
    ck_assert_uint_eq(rating_between(ring, 0, 9), 0);
    meiro_maze_carve(ring, 0, MEIRO_SOUTH);
    meiro_maze_carve(ring, 4, MEIRO_SOUTH);
    ck_assert_uint_eq(rating_between(ring, 0, 2), 2 + (7 + 1) / 2);
    ck_assert_uint_eq(rating_between(ring, 0, 4), 4 + (5 + 1) / 2);
    meiro_maze_free(ring);
}
END_TEST

/* The last size is so large that only one maze is carved. */
static const struct {
    meiro_point size;
    uint64_t seeds;
} sizes[] = {{{7, 7, 3}, 10}, {{20, 10, 1}, 10}, {{15, 15, 15}, 2}, {{82, 82, 82}, 1}};

START_TEST(each_difficulty_rates_above_the_last)
{
    meiro_recipe recipe = meiro_recipe_default(0);
    recipe.size = sizes[_i / mazes_generator_count()].size;
    recipe.generator = meiro_generator_at((size_t)(_i % mazes_generator_count()));
    for (; recipe.seed < sizes[_i / mazes_generator_count()].seeds; recipe.seed++) {
        const uint32_t normal = rating_of(recipe, MEIRO_NORMAL);
        ck_assert_uint_lt(rating_of(recipe, MEIRO_EASY), normal);
        ck_assert_uint_gt(rating_of(recipe, MEIRO_HARD), normal);
    }
}
END_TEST

START_TEST(at_the_default_size_the_difficulties_do_not_overlap)
{
    uint32_t highest_below = 0;
    for (meiro_difficulty difficulty = MEIRO_EASY; difficulty <= MEIRO_HARD; difficulty++) {
        uint32_t highest = 0;
        for (uint64_t seed = 0; seed < 50; seed++) {
            const uint32_t rating = rating_of(meiro_recipe_default(seed), difficulty);
            ck_assert_uint_gt(rating, highest_below);
            highest = rating > highest ? rating : highest;
        }
        highest_below = highest;
    }
}
END_TEST

START_TEST(the_smallest_maze_has_every_difficulty)
{
    meiro_recipe recipe = meiro_recipe_default(UINT64_MAX);
    recipe.size = (meiro_point){2, 1, 1};
    for (meiro_difficulty difficulty = MEIRO_EASY; difficulty <= MEIRO_HARD; difficulty++)
        ck_assert_uint_eq(rating_of(recipe, difficulty), 1);
    recipe.difficulty = MEIRO_HARD + 1;
    ck_assert(!meiro_recipe_check(&recipe, &(meiro_error){0}));
}
END_TEST

START_TEST(the_chosen_seed_gives_the_normal_maze_by_itself)
{
    meiro_recipe normal = meiro_recipe_default(1987), plain = normal;
    normal.difficulty = MEIRO_NORMAL;
    ck_assert(meiro_choose_seed(&normal, &plain.seed, NULL, &(meiro_error){0}));
    ck_assert_uint_lt(plain.seed, 1000000);
    meiro_maze *a = mazes_from(normal), *b = mazes_from(plain);
    ck_assert(mazes_equal(a, b));
    meiro_maze_free(a);
    meiro_maze_free(b);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "difficulty", the_rating_follows_its_stated_method, a_loop_is_one_wrong_turn,
        at_the_default_size_the_difficulties_do_not_overlap, the_smallest_maze_has_every_difficulty,
        the_chosen_seed_gives_the_normal_maze_by_itself);
    suite_add_loop(suite, each_difficulty_rates_above_the_last,
                   COUNT_OF(sizes) * mazes_generator_count());
    return suite;
}
