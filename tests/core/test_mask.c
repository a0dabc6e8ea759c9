#include "core/solve.h"
#include "core/stats.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* A flat mask from rows parted by slashes, in which # is rock. */
static meiro_maze *mask_of(const char *rows)
{
    const int32_t width = (int32_t)strcspn(rows, "/");
    meiro_maze *mask =
        mazes_rock((meiro_point){width, (int32_t)(strlen(rows) + 1) / (width + 1), 1});
    for (meiro_cell cell = 0; cell < mask->cells; cell++) {
        const char *at = &rows[cell + cell / (meiro_cell)width];
        if (*at != '#' && at[1] == '.')
            meiro_maze_carve(mask, cell, MEIRO_EAST);
        if (*at != '#' && cell + (meiro_cell)width < mask->cells && at[width + 1] == '.')
            meiro_maze_carve(mask, cell, MEIRO_SOUTH);
    }
    return mask;
}

static meiro_recipe recipe_in(const meiro_maze *mask, const char *generator, uint64_t seed)
{
    meiro_recipe recipe = meiro_recipe_default(seed);
    recipe.generator = meiro_generator_find(generator);
    recipe.size = mask->size;
    recipe.mask = mask;
    return recipe;
}

static meiro_stats stats_of(const meiro_maze *maze)
{
    meiro_stats stats;
    ck_assert(
        meiro_measure(maze, meiro_maze_find(maze, MEIRO_START), &stats, NULL, &(meiro_error){0}));
    return stats;
}

/* The mask with no wall between two open cells. */
static meiro_maze *rooms_of(const meiro_maze *mask)
{
    meiro_maze *rooms = mazes_rock(mask->size);
    for (meiro_cell cell = 0; cell < mask->cells; cell++)
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (mask->open[cell] && meiro_maze_inner_faces(mask, cell) & meiro_face(dir) &&
                mask->open[meiro_maze_step(mask, cell, dir)])
                meiro_maze_carve(rooms, cell, dir);
    return rooms;
}

static uint32_t largest_part(const meiro_maze *rooms)
{
    uint32_t most = 0;
    for (meiro_cell cell = 0; cell < rooms->cells; cell++) {
        meiro_stats stats;
        meiro_measure(rooms, cell, &stats, NULL, &(meiro_error){0});
        most = stats.cells - stats.unreachable > most ? stats.cells - stats.unreachable : most;
    }
    return most;
}

START_TEST(each_part_of_any_mask_becomes_a_maze)
{
    meiro_random random = {(uint64_t)_i};
    const meiro_generator *generator = meiro_generator_at((size_t)_i);
    for (int round = 0; round < 200; round++) {
        meiro_maze *mask = mazes_scatter(mazes_random_size(7, &random),
                                         5 + meiro_random_below(&random, 30), &random);
        meiro_maze_carve(mask, 0,
                         mask->size.x > 1   ? MEIRO_EAST
                         : mask->size.y > 1 ? MEIRO_SOUTH
                                            : MEIRO_UP);
        meiro_recipe recipe = recipe_in(mask, generator->name, meiro_random_next(&random));
        recipe.vertical = generator->vertical && round % 3 == 0 ? 0 : MEIRO_DEFAULT_WEIGHT;
        recipe.loops = round % 4 == 0 ? 100 : 0;
        recipe.difficulty = round % 5 == 0 ? MEIRO_HARD : MEIRO_ANY_DIFFICULTY;
        meiro_maze *maze = mazes_from(recipe), *rooms = rooms_of(mask);
        mazes_assert_sound(maze);
        bool same_rock = true, dead_ends_are_stuck = true;
        for (meiro_cell cell = 0; cell < maze->cells; cell++) {
            same_rock &= meiro_maze_is_rock(maze, cell) == meiro_maze_is_rock(mask, cell);
            dead_ends_are_stuck &=
                meiro_faces_count(maze->open[cell]) != 1 || maze->open[cell] == rooms->open[cell];
        }
        ck_assert(same_rock);
        const meiro_stats got = stats_of(maze), all = stats_of(rooms);
        ck_assert_uint_eq(got.passages - got.loops, all.passages - all.loops);
        ck_assert(recipe.loops ? dead_ends_are_stuck : got.loops == 0);
        ck_assert_uint_eq(got.cells - got.unreachable, largest_part(rooms));
        meiro_maze_free(rooms);
        meiro_maze_free(maze);
        meiro_maze_free(mask);
    }
}
END_TEST

#define HEART "#..#..#/......./#.....#/##...##/###.###"

START_TEST(a_flat_mask_shapes_every_level)
{
    meiro_maze *heart = mask_of(HEART);
    meiro_recipe recipe = recipe_in(heart, meiro_generator_at((size_t)_i)->name, 3);
    recipe.size = (meiro_point){14, 15, 4};
    recipe.vertical = recipe.generator->vertical ? 0 : MEIRO_DEFAULT_WEIGHT;
    meiro_maze *maze = mazes_from(recipe);
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const meiro_point at = meiro_maze_point(maze, cell);
        ck_assert(meiro_maze_is_rock(maze, cell) ==
                  meiro_maze_is_rock(heart,
                                     meiro_maze_cell(heart, (meiro_point){at.x / 2, at.y / 3, 0})));
    }
    const meiro_stats stats = stats_of(maze);
    ck_assert_uint_eq(stats.passages, stats.cells - 1);
    ck_assert_uint_eq(stats.unreachable, 0);
    ck_assert(!recipe.generator->vertical || stats.shafts == 3);

    /* Shrinking it again gives the heart back. */
    recipe = recipe_in(maze, "dig", 3);
    recipe.size = heart->size;
    meiro_maze *small = mazes_from(recipe), *direct = mazes_from(recipe_in(heart, "dig", 3));
    ck_assert(mazes_equal(small, direct));
    meiro_maze_free(direct);
    meiro_maze_free(small);
    meiro_maze_free(maze);
    meiro_maze_free(heart);
}
END_TEST

START_TEST(a_mask_with_no_rock_changes_nothing)
{
    meiro_maze *box = mazes_generate((meiro_point){7, 7, 3}, 1);
    meiro_maze *masked = mazes_from(recipe_in(box, "dig", 2)),
               *plain = mazes_generate(box->size, 2);
    ck_assert(mazes_equal(masked, plain));
    meiro_maze_free(plain);
    meiro_maze_free(masked);
    meiro_maze_free(box);
}
END_TEST

START_TEST(a_mask_with_no_room_is_refused)
{
    meiro_maze *mask = mask_of("####/#..#/####/####");
    meiro_recipe recipe = recipe_in(mask, "dig", 1);
    recipe.size = (meiro_point){2, 2, 1};
    meiro_error error;
    ck_assert_ptr_null(meiro_generate(&recipe, NULL, &error));
    ck_assert_str_eq(error.cause, "at 2x2x1, the mask has no two open cells side by side");
    meiro_maze_free(mask);
}
END_TEST

/* A ladder of 3 rungs has 15 mazes, and a ring of 8 cells has 8. The tail is in every one. */
START_TEST(wilson_is_uniform_in_a_mask)
{
    enum { MAZES = 15 * 8, EACH = 100 };
    meiro_maze *mask = mask_of("...#.../...#.#./.###.../..#####");
    uint64_t keys[MAZES + 1];
    int counts[MAZES + 1] = {0}, found = 0;
    for (uint64_t seed = 0; seed < (uint64_t)MAZES * EACH && found <= MAZES; seed++) {
        meiro_maze *maze = mazes_from(recipe_in(mask, "wilson", seed));
        uint64_t key = 0;
        for (meiro_cell cell = 0; cell < maze->cells; cell++)
            key = key << 2 | (maze->open[cell] >> MEIRO_EAST & 3U);
        int index = 0;
        while (index < found && keys[index] != key)
            index++;
        found += index == found;
        keys[index] = key;
        counts[index]++;
        meiro_maze_free(maze);
    }
    ck_assert_int_eq(found, MAZES);
    double chi_squared = 0;
    for (int i = 0; i < MAZES; i++)
        chi_squared += (counts[i] - EACH) * (counts[i] - EACH) / (double)EACH;
    ck_assert_double_lt(chi_squared, 173); /* passed by chance 999 times in 1000 */
    meiro_maze_free(mask);
}
END_TEST

static bool count_report(void *count, const char *task, uint64_t done, uint64_t total)
{
    (void)task;
    ++*(int *)count;
    return done <= total;
}

/* Reports come at a steady rate of work, so counting them measures it with no clock. */
static int work_in(const meiro_maze *mask, const char *generator)
{
    const meiro_recipe recipe = recipe_in(mask, generator, 1);
    int reports = 0;
    meiro_maze *maze =
        meiro_carve(&recipe, &(meiro_progress){count_report, &reports}, &(meiro_error){0});
    ck_assert_ptr_nonnull(maze);
    meiro_maze_free(maze);
    return reports;
}

/* Islands of 2x2 cells, or one corridor that winds to and fro. */
static meiro_maze *awkward_mask(int32_t side, bool islands)
{
    meiro_maze *mask = mazes_rock((meiro_point){side, side, 1});
    for (meiro_cell cell = 0; cell < mask->cells; cell++) {
        const meiro_point at = meiro_maze_point(mask, cell);
        if (islands ? at.x % 3 == 0 && at.y % 3 < 2 : at.y % 2 == 0 && at.x < side - 1)
            meiro_maze_carve(mask, cell, MEIRO_EAST);
        if (!islands && at.y % 2 == 1 && at.x == (at.y % 4 == 1 ? side - 1 : 0))
            meiro_maze_carve(mask, cell, MEIRO_NORTH);
    }
    return mask;
}

START_TEST(work_grows_with_the_mask_and_no_faster)
{
    const char *generator = meiro_generator_at((size_t)_i / 2)->name;
    meiro_maze *small = awkward_mask(300, _i % 2), *large = awkward_mask(900, _i % 2);
    ck_assert_int_le(work_in(large, generator), 12L * work_in(small, generator));
    meiro_maze_free(large);
    meiro_maze_free(small);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("mask", a_mask_with_no_rock_changes_nothing,
                            a_mask_with_no_room_is_refused, wilson_is_uniform_in_a_mask);
    suite_add_loop(suite, each_part_of_any_mask_becomes_a_maze, mazes_generator_count());
    suite_add_loop(suite, a_flat_mask_shapes_every_level, mazes_generator_count());
    suite_add_loop(suite, work_grows_with_the_mask_and_no_faster, 2 * mazes_generator_count());
    return suite;
}
