#include "core/solve.h"
#include "core/stats.h"
#include "game/walk.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#include <string.h>

static const meiro_point size = {40, 40, 24};

typedef struct watcher {
    int reports, cancel_at;
    const char *task;
    uint64_t done;
} watcher;

static bool watch(void *context, const char *task, uint64_t done, uint64_t total)
{
    watcher *seen = context;
    ck_assert_uint_le(done, total);
    if (seen->task && strcmp(task, seen->task) == 0)
        ck_assert_uint_ge(done, seen->done);
    seen->task = task;
    seen->done = done;
    return ++seen->reports != seen->cancel_at;
}

typedef bool job(const void *subject, const meiro_progress *progress, meiro_error *error);

/* Cancels the job at each of its reports in turn, until it runs to its end in `last_task`. */
static void assert_cancels(job *run, const void *subject, const char *last_task)
{
    for (int cancel_at = 1;; cancel_at++) {
        watcher seen = {.cancel_at = cancel_at};
        meiro_error error = {0};
        if (run(subject, &(meiro_progress){watch, &seen}, &error)) {
            ck_assert_int_eq(seen.reports, cancel_at - 1);
            ck_assert_pstr_eq(seen.task, last_task);
            ck_assert_uint_gt(seen.done, 0);
            return;
        }
        ck_assert(error.cancelled);
        ck_assert_int_eq(seen.reports, cancel_at);
    }
}

static bool carve(const void *recipe, const meiro_progress *progress, meiro_error *error)
{
    meiro_maze *maze = meiro_carve(recipe, progress, error);
    const bool made = maze != NULL;
    meiro_maze_free(maze);
    return made;
}

static bool generate(const void *recipe, const meiro_progress *progress, meiro_error *error)
{
    meiro_maze *maze = meiro_generate(recipe, progress, error);
    if (!maze)
        return false;
    meiro_maze *unwatched = mazes_from(*(const meiro_recipe *)recipe);
    ck_assert(mazes_equal(maze, unwatched));
    meiro_maze_free(maze);
    meiro_maze_free(unwatched);
    return true;
}

static bool solve(const void *maze, const meiro_progress *progress, meiro_error *error)
{
    meiro_route route;
    if (!meiro_solve(maze, 0, MEIRO_NO_CELL, &route, progress, error))
        return false;
    meiro_route_free(&route);
    return true;
}

static bool measure(const void *maze, const meiro_progress *progress, meiro_error *error)
{
    meiro_stats stats;
    return meiro_measure(maze, 0, &stats, progress, error);
}

static bool rate(const void *maze, const meiro_progress *progress, meiro_error *error)
{
    meiro_route route;
    ck_assert(meiro_solve(maze, 0, MEIRO_NO_CELL, &route, NULL, error));
    const bool rated = meiro_rate(maze, &route, &(uint32_t){0}, progress, error);
    meiro_route_free(&route);
    return rated;
}

START_TEST(generating_can_be_cancelled_at_every_report)
{
    meiro_recipe recipe = meiro_recipe_default(1);
    recipe.size = size;
    recipe.generator = meiro_generator_at((size_t)_i);
    assert_cancels(carve, &recipe, "carving");
    recipe.loops = 50;
    assert_cancels(carve, &recipe, "opening loops");
    recipe.vertical = recipe.generator->vertical ? 0 : MEIRO_UNBIASED;
    assert_cancels(generate, &recipe, "placing the start and goal");
}
END_TEST

START_TEST(carving_in_a_mask_can_be_cancelled_at_every_report)
{
    meiro_maze *mask = mazes_scatter(size, 15, &(meiro_random){1});
    meiro_recipe recipe = meiro_recipe_default(1);
    recipe.size = size;
    recipe.generator = meiro_generator_at((size_t)_i);
    recipe.mask = mask;
    assert_cancels(carve, &recipe, "joining the pieces");
    meiro_maze_free(mask);
}
END_TEST

START_TEST(searching_can_be_cancelled_at_every_report)
{
    meiro_recipe recipe = meiro_recipe_default(1);
    recipe.size = size;
    recipe.generator = meiro_generator_find("backtracker");
    meiro_maze *winding = mazes_from(recipe);
    meiro_maze *fragments = mazes_scatter(size, 10, &(meiro_random){1});
    assert_cancels(solve, winding, "solving");
    assert_cancels(measure, winding, "measuring");
    assert_cancels(rate, winding, "rating");
    assert_cancels(measure, fragments, "measuring");
    meiro_maze_free(winding);
    meiro_maze_free(fragments);
}
END_TEST

static bool count_searches(void *context, const char *task, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    *(int *)context += strcmp(task, "solving") == 0;
    return true;
}

START_TEST(a_game_in_a_generated_maze_needs_no_second_search)
{
    meiro_recipe recipe = meiro_recipe_default(7);
    recipe.size = (meiro_point){200, 200, 3};
    recipe.loops = 30;
    meiro_error error;
    meiro_maze *expected = mazes_from(recipe);
    int reports = 0, *steps = mazes_distances(expected, 0);
    walk game;
    ck_assert(walk_start(&game, meiro_carve(&recipe, NULL, &error), &recipe,
                         &(meiro_progress){count_searches, &reports}, &error));
    ck_assert_int_eq(reports, 0);
    ck_assert(mazes_equal(game.maze, expected));
    ck_assert_int_eq(game.shortest, steps[meiro_maze_find(expected, MEIRO_GOAL)]);
    free(steps);
    walk_free(&game);
    meiro_maze_free(expected);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("progress", a_game_in_a_generated_maze_needs_no_second_search,
                            searching_can_be_cancelled_at_every_report);
    suite_add_loop(suite, generating_can_be_cancelled_at_every_report, mazes_generator_count());
    suite_add_loop(suite, carving_in_a_mask_can_be_cancelled_at_every_report,
                   mazes_generator_count());
    return suite;
}
