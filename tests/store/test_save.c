#include "store/db.h"
#include "support/saves.h"
#include "support/suite.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { FRAME = DB_PAGE_SIZE + 24 }; /* a page in SQLite's log */

static const meiro_point sizes[] = {{2, 1, 1}, {1, 1, 9}, {7, 7, 3}, {64, 64, 1}, {100, 90, 80}};

static void assert_stored(const walk *game)
{
    walk loaded;
    save_close(saves_open(saves_path(), &walk_schema, &loaded));
    ck_assert(saves_walks_equal(game, &loaded));
    walk_free(&loaded);
}

START_TEST(a_walk_comes_back_as_it_was)
{
    saves_enter_home();
    walk game, resumed;
    saves_start_walk(&game, sizes[_i]);
    saves_start_walk(&resumed, sizes[_i]);
    save *held = saves_create(&walk_schema, &resumed);
    meiro_random random = {1}, same = {1};
    for (int sitting = 0; sitting < 3; sitting++) {
        for (int move = 0; move < 150; move++) {
            saves_play(&game, &random);
            saves_play(&resumed, &same);
            saves_commit(held);
        }
        save_close(held);
        ck_assert_int_eq(saves_file_count(), 1);
        walk_free(&resumed);
        held = saves_open(saves_path(), &walk_schema, &resumed);
        ck_assert(saves_walks_equal(&game, &resumed));
    }
    save_discard(held);
    ck_assert_int_eq(saves_file_count(), 0);
    walk_free(&game);
    walk_free(&resumed);
}

START_TEST(a_move_writes_a_page_or_two_in_any_maze)
{
    saves_enter_home();
    walk game;
    saves_start_walk(&game, sizes[_i]);
    save *held = saves_create(&walk_schema, &game);
    const char *log = saves_log(saves_path());
    meiro_random random = {2};
    enum { MOVES = 200 };
    for (int move = 0; move < MOVES; move++) {
        saves_play(&game, &random);
        saves_commit(held);
    }
    const size_t written = saves_size(log);
    ck_assert_uint_ge(written / FRAME, MOVES);
    ck_assert_uint_le(written / FRAME, (size_t)2 * MOVES);

    save_label later = saves_label;
    later.play_ms = 5000;
    meiro_error error;
    ASSERT_DONE(save_commit(held, &later, NULL, &error), error);
    ck_assert_uint_eq(saves_size(log), written);
    save_close(held);
    save_list saves;
    ASSERT_DONE(save_list_load(&saves, &error), error);
    ck_assert_uint_eq(saves.entries[0].label.play_ms, 5000);
    save_list_free(&saves);
    walk_free(&game);
}

static bool commit_within(save *held, rlim_t limit, meiro_error *error)
{
    saves_limit_files(limit);
    const bool done = save_commit(held, &saves_label, NULL, error);
    saves_limit_files(RLIM_INFINITY);
    return done;
}

/* The loop's index says whether there is room again before the end. */
START_TEST(failed_writes_keep_the_last_good_state_and_are_made_up_for)
{
    saves_enter_home();
    walk game, good;
    saves_start_walk(&game, sizes[2]);
    saves_start_walk(&good, sizes[2]);
    save *held = saves_create(&walk_schema, &game);
    meiro_random random = {3}, same = {3};
    meiro_error error;
    for (int move = 0; move < 400; move++) {
        saves_play(&game, &random);
        if (move < 100) {
            saves_play(&good, &same);
            saves_commit(held);
        } else {
            ck_assert(!commit_within(held, (rlim_t)move * 5, &error));
            ck_assert_str_eq(error.cause, "cannot use the file: file too large");
        }
    }
    if (_i)
        saves_commit(held);
    save_close(held);
    assert_stored(_i ? &game : &good);
    walk_free(&game);
    walk_free(&good);
}

START_TEST(a_log_that_cannot_grow_is_reused)
{
    saves_enter_home();
    walk game;
    saves_start_walk(&game, sizes[2]);
    save *held = saves_create(&walk_schema, &game);
    meiro_random random = {4};
    meiro_error error;
    for (int move = 0; move < 60; move++) {
        saves_play(&game, &random);
        ASSERT_DONE(commit_within(held, 40000, &error), error);
    }
    save_close(held);
    assert_stored(&game);
    walk_free(&game);
}

START_TEST(a_game_that_began_without_a_home_or_room_is_saved_later)
{
    const char *home = saves_enter_home();
    walk game;
    saves_start_walk(&game, sizes[2]);
    meiro_random random = {5};
    for (int move = 0; move < 100; move++)
        saves_play(&game, &random);
    meiro_error error;
    save *held = save_new(&walk_schema, &game, "", &error);

    unsetenv("HOME");
    ck_assert(!save_commit(held, &saves_label, NULL, &error));
    ck_assert_str_eq(error.cause, "there is no home folder: HOME is not set to a full path");
    setenv("HOME", home, 1);
    rmdir(home);
    ck_assert(!save_commit(held, &saves_label, NULL, &error));
    ck_assert_str_eq(error.cause, "cannot use the home folder: no such file or directory");
    mkdir(home, 0500);
    if (getuid() != 0) {
        ck_assert(!save_commit(held, &saves_label, NULL, &error));
        ck_assert_str_eq(error.cause, "cannot make a folder: permission denied");
    }
    chmod(home, 0700);
    for (rlim_t limit = 0; limit < (rlim_t)2 * DB_PAGE_SIZE; limit += 500) {
        ck_assert(!commit_within(held, limit, &error));
        ck_assert_str_eq(error.cause, "cannot use the file: file too large");
        ck_assert_int_eq(saves_file_count(), 0);
    }
    saves_commit(held);
    save_close(held);
    assert_stored(&game);
    walk_free(&game);
}

START_TEST(a_save_in_a_read_only_folder_can_be_played)
{
    const char *home = saves_enter_home();
    setenv("XDG_DATA_HOME", home, 1);
    walk game, loaded;
    saves_start_walk(&game, sizes[2]);
    save_close(saves_create(&walk_schema, &game));
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/meiro", home);
    ck_assert_int_eq(chmod(folder, 0500), 0);
    save *held = saves_open(saves_path(), &walk_schema, &loaded);
    ck_assert(saves_walks_equal(&game, &loaded));
    meiro_error error;
    if (getuid() != 0) {
        ck_assert(!save_commit(held, &saves_label, NULL, &error));
        ck_assert_str_eq(error.cause, "cannot make the save: permission denied");
    }
    chmod(folder, 0700);
    save_close(held);
    walk_free(&game);
    walk_free(&loaded);
}

static bool cancel(void *context, const char *task, uint64_t done, uint64_t total)
{
    (void)context, (void)task;
    ck_assert_uint_le(done, total);
    return false;
}

START_TEST(a_large_maze_can_be_cancelled)
{
    saves_enter_home();
    walk game, loaded;
    saves_start_walk(&game, (meiro_point){130, 130, 130});
    const meiro_progress progress = {cancel, NULL};
    meiro_error error;
    save *held = save_new(&walk_schema, &game, "", &error);
    ck_assert(!save_commit(held, &saves_label, &progress, &error));
    ck_assert(error.cancelled);
    ck_assert_int_eq(saves_file_count(), 0);
    saves_commit(held);
    save_close(held);
    save_label label;
    ck_assert_int_eq(
        save_open(&held, saves_path(), &walk_schema, &loaded, &label, &progress, &error),
        SAVE_UNAVAILABLE);
    ck_assert(error.cancelled);
    assert_stored(&game);
    walk_free(&game);
}

static void assert_mode(const char *folder, const char *name, mode_t mode)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", folder, name);
    struct stat details;
    ck_assert_int_eq(stat(path, &details), 0);
    ck_assert_uint_eq(details.st_mode & 0777, mode);
}

START_TEST(files_and_folders_are_private)
{
    const char *home = saves_enter_home();
    walk game;
    saves_start_walk(&game, sizes[2]);
    save *held = saves_create(&walk_schema, &game);
    assert_mode(home, "/.local", 0700);
    assert_mode(home, "/.local/share/meiro", 0700);
    assert_mode(saves_path(), "", 0600);
    assert_mode(saves_path(), "-wal", 0600);
    meiro_error error;
    ASSERT_DONE(save_finish(held, &(score){0}, &error), error);
    assert_mode(saves_scores_path(), "", 0600);
    walk_free(&game);
}

START_TEST(any_text_stays_text)
{
    saves_enter_home();
    save_label label = {"../../x'); DROP TABLE part; --\033[2J\n%s\xff", .play_ms = UINT64_MAX};
    memset(label.progress, 0x9b, sizeof label.progress - 1);
    walk game;
    saves_start_walk(&game, sizes[2]);
    memcpy(game.maze->title, label.title, sizeof label.title);
    meiro_error error;
    save *held = save_new(&walk_schema, &game, label.title, &error);
    const time_t start = time(NULL);
    ASSERT_DONE(save_commit(held, &label, NULL, &error), error);
    ck_assert_ptr_nonnull(strstr(saves_path(), "/meiro/walk-x-DROP-TABLE-part-2J-s."));
    save_close(held);
    save_list saves;
    ASSERT_DONE(save_list_load(&saves, &error), error);
    ck_assert_str_eq(saves.entries[0].kind, "walk");
    ck_assert_mem_eq(&saves.entries[0].label, &label, sizeof label);
    ck_assert_int_ge(saves.entries[0].played, start);
    save_list_free(&saves);
    assert_stored(&game);
    walk_free(&game);
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("save", a_log_that_cannot_grow_is_reused,
                 a_game_that_began_without_a_home_or_room_is_saved_later,
                 a_save_in_a_read_only_folder_can_be_played, a_large_maze_can_be_cancelled,
                 files_and_folders_are_private, any_text_stays_text);
    suite_add_loop(suite, a_walk_comes_back_as_it_was, COUNT_OF(sizes));
    suite_add_loop(suite, a_move_writes_a_page_or_two_in_any_maze, COUNT_OF(sizes));
    suite_add_loop(suite, failed_writes_keep_the_last_good_state_and_are_made_up_for, 2);
    return suite;
}
