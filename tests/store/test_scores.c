#include "support/saves.h"
#include "support/suite.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const score result = {.kind = "walk",
                             .title = "'; --\033[H",
                             .outcome = "reached the goal",
                             .generator = "dig",
                             .steps = 70,
                             .shortest = SCORE_NO_ROUTE,
                             .points = 3,
                             .play_ms = 123456,
                             .size = {7, 8, 3},
                             .seeded = true,
                             .assisted = true,
                             .seed = UINT64_MAX};

static bool finish_a_game(meiro_error *error)
{
    walk game;
    saves_start_walk(&game, result.size);
    save *held = saves_create(&walk_schema, &game);
    const bool recorded = save_finish(held, &result, error);
    if (!recorded)
        save_close(held);
    walk_free(&game);
    return recorded;
}

static void assert_scores(size_t count)
{
    scores table;
    meiro_error error;
    ASSERT_DONE(scores_load(&table, &error), error);
    ck_assert_uint_eq(table.count, count);
    for (size_t i = 0; i < count; i++) {
        const score *got = &table.results[i];
        ck_assert_str_eq(got->kind, result.kind);
        ck_assert_str_eq(got->title, result.title);
        ck_assert_str_eq(got->outcome, result.outcome);
        ck_assert_str_eq(got->generator, result.generator);
        ck_assert(got->steps == result.steps && got->shortest == result.shortest);
        ck_assert(got->points == result.points && got->play_ms == result.play_ms);
        ck_assert(got->seeded && got->assisted && got->seed == result.seed);
        ck_assert(meiro_point_equal(got->size, result.size));
        ck_assert_int_le(labs(time(NULL) - got->date), 3600);
    }
    scores_free(&table);
}

START_TEST(a_finished_game_becomes_a_score)
{
    saves_enter_home();
    assert_scores(0);
    meiro_error error;
    for (size_t count = 1; count <= 20; count++) {
        ASSERT_DONE(finish_a_game(&error), error);
        ck_assert_int_eq(saves_file_count(), 1);
        assert_scores(count);
    }
    chmod(saves_scores_path(), 0400);
    assert_scores(20);
    unsetenv("HOME");
    assert_scores(0);
}

START_TEST(bad_scores_are_left_alone_and_the_result_waits)
{
    static const size_t lengths[] = {1, 100, 2048, 3000, 4095};
    saves_enter_home();
    const char *path = saves_scores_path();
    meiro_error error;
    ASSERT_DONE(finish_a_game(&error), error);
    const file_image good = saves_read(path);
    if (_i == 0)
        saves_execute(path, "PRAGMA user_version = 2");
    else if (_i == 1)
        saves_execute(path, "UPDATE part SET bytes = x'00'");
    else
        ck_assert_int_eq(truncate(path, (off_t)lengths[_i - 2]), 0);
    const file_image bad = saves_read(path);

    ck_assert(!finish_a_game(&error));
    ck_assert_ptr_nonnull(strstr(error.cause, path));
    ck_assert_ptr_nonnull(strstr(error.cause, _i == 0 ? "newer" : "damaged"));
    scores table;
    ck_assert(!scores_load(&table, &error));
    scores_free(&table);
    const char *waiting = saves_path();
    ck_assert_int_eq(saves_status(waiting), SAVE_FINISHED);
    ck_assert_int_eq(saves_try(waiting, &walk_schema), SAVE_FINISHED);
    saves_assert_same(path, bad);

    const file_image finished = saves_read(waiting);
    saves_write(path, good.data, good.size);
    assert_scores(2);
    /* As if a kill had come between recording the score and removing the save. */
    saves_write(waiting, finished.data, finished.size);
    assert_scores(2);
    ck_assert_int_eq(saves_file_count(), 1);
    free(good.data);
    free(bad.data);
    free(finished.data);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("scores", a_finished_game_becomes_a_score);
    suite_add_loop(suite, bad_scores_are_left_alone_and_the_result_waits, 7);
    return suite;
}
