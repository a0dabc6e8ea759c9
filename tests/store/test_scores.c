#include "store/scores.h"
#include "support/saves.h"
#include "support/suite.h"

#include <stdio.h>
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
                             .rules = 4,
                             .rank = 9,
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
        ck_assert(got->rules == result.rules && got->rank == result.rank);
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
        saves_execute(path, "PRAGMA user_version = 3");
    else if (_i == 1)
        saves_execute(path, "DROP TABLE score");
    else
        ck_assert_int_eq(truncate(path, (off_t)lengths[_i - 2]), 0);
    const file_image bad = saves_read(path);

    ck_assert(!finish_a_game(&error));
    ck_assert_ptr_nonnull(strstr(error.cause, path));
    ck_assert_ptr_nonnull(strstr(error.cause, _i == 0 ? "newer" : "damaged"));
    scores table;
    ck_assert(!scores_load(&table, &error));
    ck_assert_uint_eq(table.count, 1); /* the one that waits */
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

/* The loop's index says whether the game had a file before the disk filled. */
START_TEST(a_finish_that_fails_can_be_tried_again)
{
    saves_enter_home();
    walk game;
    saves_start_walk(&game, result.size);
    meiro_error error;
    save *held = _i ? saves_create(&walk_schema, &game) : save_new(&walk_schema, &game, "", &error);
    walk_free(&game);
    saves_limit_files(0);
    const bool finished = save_finish(held, &result, &error);
    saves_limit_files(RLIM_INFINITY);
    ck_assert(!finished && !save_holds_result(held));
    ck_assert_ptr_nonnull(strstr(error.cause, "file too large"));
    assert_scores(0);

    saves_write(saves_scores_path(), (const uint8_t *)"junk", 4);
    ck_assert(!save_finish(held, &result, &error) && save_holds_result(held));
    unlink(saves_scores_path());
    ASSERT_DONE(save_finish(held, &result, &error), error);
    assert_scores(1);
    ck_assert_int_eq(saves_file_count(), 1);
}

START_TEST(the_scores_are_a_plain_table)
{
    saves_enter_home();
    meiro_error error;
    for (int i = 0; i < 3; i++)
        ASSERT_DONE(finish_a_game(&error), error);
    saves_execute(saves_scores_path(),
                  "DELETE FROM score WHERE id = (SELECT min(id) FROM score WHERE kind = 'walk' AND "
                  "steps = 70 AND shortest IS NULL AND seed = -1 AND x = 7 AND y = 8 AND z = 3 AND "
                  "points = 3 AND play_ms = 123456 AND assisted AND rules = 4 AND rank = 9 AND "
                  "generator = 'dig' AND outcome LIKE 'reached%' AND date > 0); VACUUM");
    assert_scores(2);
}

START_TEST(a_score_with_a_bad_value_is_reported_and_hides_no_other)
{
    static const char *const values[] = {"steps = -1",   "steps = 'many'",
                                         "title = NULL", "x = 1e9",
                                         "seed = 0.5",   "kind = hex(zeroblob(99))"};
    saves_enter_home();
    meiro_error error;
    ASSERT_DONE(finish_a_game(&error), error);
    char sql[64];
    snprintf(sql, sizeof sql, "UPDATE score SET %s", values[_i]);
    saves_execute(saves_scores_path(), sql);
    for (int i = 0; i < 3; i++)
        ASSERT_DONE(finish_a_game(&error), error);
    scores table;
    ck_assert(!scores_load(&table, &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "the file is damaged (1 score cannot be read)"));
    ck_assert_uint_eq(table.count, 3);
    scores_free(&table);
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("scores", a_finished_game_becomes_a_score, the_scores_are_a_plain_table);
    suite_add_loop(suite, a_finish_that_fails_can_be_tried_again, 2);
    suite_add_loop(suite, a_score_with_a_bad_value_is_reported_and_hides_no_other, 6);
    suite_add_loop(suite, bad_scores_are_left_alone_and_the_result_waits, 7);
    return suite;
}
