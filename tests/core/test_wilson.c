#include "support/mazes.h"
#include "support/suite.h"

#include <math.h>

static meiro_maze *wilson(meiro_point size, uint64_t seed)
{
    meiro_recipe recipe = meiro_recipe_default(seed);
    recipe.size = size;
    recipe.generator = meiro_generator_find("wilson");
    return mazes_from(recipe);
}

START_TEST(each_of_the_384_mazes_of_a_cube_is_equally_likely)
{
    enum { TREES = 384, EACH = 50 };
    int seen[1 << 12] = {0};
    for (uint64_t seed = 0; seed < (uint64_t)TREES * EACH; seed++) {
        meiro_maze *maze = wilson((meiro_point){2, 2, 2}, seed);
        unsigned edges = 0;
        for (meiro_cell cell = 0; cell < 8; cell++)
            for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
                if (maze->stride[dir] > 0 && !(cell & (meiro_cell)maze->stride[dir]))
                    edges = edges << 1 | meiro_maze_is_open(maze, cell, dir);
        seen[edges]++;
        meiro_maze_free(maze);
    }
    int trees = 0;
    double chi_squared = 0;
    for (int i = 0; i < COUNT_OF(seen); i++) {
        trees += seen[i] > 0;
        chi_squared += seen[i] ? (seen[i] - EACH) * (seen[i] - EACH) / (double)EACH : 0;
    }
    ck_assert_int_eq(trees, TREES);
    ck_assert_double_lt(chi_squared, 475); /* passed by chance 999 times in 1000 */
}
END_TEST

/*
 * In a uniform maze a wall is open with a chance equal to the resistance across it, were every
 * passage one ohm (Kirchhoff). For the rungs of a long ladder that is one over the root of three.
 */
START_TEST(slender_mazes_are_uniform_too)
{
    enum { SEEDS = 12, LENGTH = MEIRO_MAX_SIDE };
    const struct {
        meiro_point size;
        meiro_dir across;
    } ladders[] = {
        {{LENGTH, 2, 1}, MEIRO_SOUTH}, {{1, LENGTH, 2}, MEIRO_UP}, {{2, 1, LENGTH}, MEIRO_EAST}};
    double rungs = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        meiro_maze *maze = wilson(ladders[_i].size, seed);
        for (meiro_cell cell = 0; cell < maze->cells; cell++)
            rungs += meiro_maze_is_open(maze, cell, ladders[_i].across);
        meiro_maze_free(maze);
    }
    ck_assert_double_eq_tol(rungs / SEEDS / LENGTH, 0.57735, 0.003);
}
END_TEST

/*
 * The same rule for three rails. A passage along an outer one has a resistance of 1/3, plus
 * w (1 - 1/sqrt(1 + 4/m)) for each of the two modes across the rails, whose eigenvalues m are 1
 * and 3 and whose weights w are 1/2 and 1/6.
 */
START_TEST(each_rail_of_a_slender_maze_has_its_share)
{
    enum { SEEDS = 40, LENGTH = MEIRO_MAX_SIDE };
    const double outer = 1. / 3 + 1 / 2. * (1 - 1 / sqrt(5)) + 1 / 6. * (1 - 1 / sqrt(7. / 3));
    double open[3] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        meiro_maze *maze = wilson((meiro_point){3, LENGTH, 1}, seed);
        for (meiro_cell cell = 0; cell < maze->cells; cell++)
            open[cell % 3] += meiro_maze_is_open(maze, cell, MEIRO_SOUTH);
        meiro_maze_free(maze);
    }
    ck_assert_double_eq_tol(open[0] / SEEDS / (LENGTH - 1), outer, 0.002);
    ck_assert_double_eq_tol(open[2] / SEEDS / (LENGTH - 1), outer, 0.002);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("wilson", each_of_the_384_mazes_of_a_cube_is_equally_likely,
                            each_rail_of_a_slender_maze_has_its_share);
    suite_add_loop(suite, slender_mazes_are_uniform_too, 3);
    return suite;
}
