/* Users share mazes by their seeds, so no value here may change once it has been released. */
#include "support/mazes.h"
#include "support/suite.h"

#include <inttypes.h>

enum { USUAL = MEIRO_DEFAULT_WEIGHT };

/* The large sizes reach the batching of Prim and Kruskal, and the slender one Wilson's shortcut. */
static const struct {
    const char *generator;
    meiro_point size;
    int vertical, straight, loops;
    uint32_t digest;
} pins[] = {
    {"dig", {7, 7, 3}, USUAL, USUAL, 0, 0x66b21343},
    {"dig", {50, 41, 32}, USUAL, USUAL, 0, 0x72bdc73a},
    {"backtracker", {7, 7, 3}, USUAL, USUAL, 0, 0xf9540514},
    {"backtracker", {50, 41, 32}, USUAL, USUAL, 0, 0x4ff30b4c},
    {"prim", {7, 7, 3}, USUAL, USUAL, 0, 0xcfa8e108},
    {"prim", {50, 41, 32}, USUAL, USUAL, 0, 0x3a1531b0},
    {"kruskal", {7, 7, 3}, USUAL, USUAL, 0, 0xfeceb750},
    {"kruskal", {50, 41, 32}, USUAL, USUAL, 0, 0xcbeb9819},
    {"wilson", {7, 7, 3}, USUAL, USUAL, 0, 0x6872119b},
    {"wilson", {50, 41, 32}, USUAL, USUAL, 0, 0x4ba9d4c3},
    {"division", {7, 7, 3}, USUAL, USUAL, 0, 0x2554e6bf},
    {"division", {50, 41, 32}, USUAL, USUAL, 0, 0x6f3a311b},
    {"wilson", {3, 300, 2}, USUAL, USUAL, 0, 0xa1ab4314},
    {"dig", {20, 10, 1}, USUAL, USUAL, 0, 0x09562353},
    {"dig", {9, 8, 7}, USUAL, USUAL, 40, 0x8460d4a6},
    {"dig", {9, 8, 7}, 0, 0, 100, 0x2babe5b9},
    {"dig", {9, 8, 7}, 250, 40, 0, 0xb39eb7b9},
    {"backtracker", {9, 8, 7}, 250, 40, 0, 0x60c04cfc},
    {"prim", {9, 8, 7}, 250, 0, 0, 0x75f99caa},
    {"kruskal", {9, 8, 7}, 250, USUAL, 0, 0x3caa93f3},
    {"division", {9, 8, 7}, 250, USUAL, 0, 0x051d7b2d},
};

/* FNV-1a, over each cell's open faces and mark. */
static uint32_t digest_of(const meiro_maze *maze)
{
    uint32_t digest = 2166136261U;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        digest = (digest ^ maze->open[cell]) * 16777619U;
        digest = (digest ^ (uint8_t)meiro_maze_mark(maze, cell)) * 16777619U;
    }
    return digest;
}

START_TEST(a_pinned_seed_gives_its_maze)
{
    meiro_maze *maze =
        mazes_from((meiro_recipe){pins[_i].size, 1987, meiro_generator_find(pins[_i].generator),
                                  pins[_i].vertical, pins[_i].straight, pins[_i].loops});
    const uint32_t digest = digest_of(maze);
    ck_assert_msg(digest == pins[_i].digest, "the digest is 0x%08" PRIx32, digest);
    meiro_maze_free(maze);
}
END_TEST

/* In a mask with holes and islands: each generator in turn, and then dig at each difficulty. */
static const uint32_t masked_digests[] = {0x333b1f69, 0xdf9fb4ee, 0x3d8cdd99,
                                          0x66d83176, 0x718349dd, 0xa3485e85,
                                          0x6b239e93, 0xb93f11d7, 0x362301d7};

START_TEST(a_pinned_mask_gives_its_maze)
{
    const int generators = COUNT_OF(masked_digests) - MEIRO_HARD;
    meiro_maze *mask = mazes_scatter((meiro_point){9, 8, 2}, 18, &(meiro_random){1});
    meiro_recipe recipe = meiro_recipe_default(1987);
    recipe.size = (meiro_point){20, 7, 3};
    recipe.loops = 10;
    recipe.mask = mask;
    if (_i < generators)
        recipe.generator = meiro_generator_at((size_t)_i);
    else
        recipe.difficulty = (meiro_difficulty)(MEIRO_EASY + _i - generators);
    meiro_maze *maze = mazes_from(recipe);
    const uint32_t digest = digest_of(maze);
    ck_assert_msg(digest == masked_digests[_i], "the digest is 0x%08" PRIx32, digest);
    meiro_maze_free(maze);
    meiro_maze_free(mask);
}
END_TEST

START_TEST(every_generator_is_pinned)
{
    for (size_t index = 0; meiro_generator_at(index); index++) {
        int count = 0;
        for (int i = 0; i < COUNT_OF(pins); i++)
            count += meiro_generator_find(pins[i].generator) == meiro_generator_at(index);
        ck_assert_int_gt(count, 0);
    }
}
END_TEST

START_TEST(the_random_sequence_is_splitmix64)
{
    meiro_random random = {0};
    ck_assert_uint_eq(meiro_random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(meiro_random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
    ck_assert_uint_eq(meiro_random_next(&random), UINT64_C(0x06c45d188009454f));
    random = (meiro_random){0};
    ck_assert_uint_eq(meiro_random_below(&random, 1000), 883);
    ck_assert_uint_eq(meiro_random_below(&random, UINT32_MAX), 0x6e789e69);
    ck_assert_uint_eq(meiro_random_below(&random, 1), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("pinned", every_generator_is_pinned, the_random_sequence_is_splitmix64);
    suite_add_loop(suite, a_pinned_seed_gives_its_maze, COUNT_OF(pins));
    suite_add_loop(suite, a_pinned_mask_gives_its_maze, COUNT_OF(masked_digests));
    return suite;
}
