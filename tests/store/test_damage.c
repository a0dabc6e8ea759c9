#include "store/blobs.h"
#include "store/folder.h"
#include "support/saves.h"
#include "support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static walk game;
static char path[PATH_MAX];
static file_image whole, log_image;

/* Makes a save, and keeps the images of its files: as a kill leaves them, or else as closed. */
static void start(bool killed)
{
    saves_enter_home();
    saves_start_walk(&game, (meiro_point){20, 20, 12});
    save *held = saves_create(&walk_schema, &game);
    snprintf(path, sizeof path, "%s", saves_path());
    meiro_random random = {8};
    for (int move = 0; move < 60; move++) {
        saves_play(&game, &random);
        saves_commit(held);
    }
    if (!killed)
        save_close(held);
    whole = saves_read(path);
    log_image = saves_read(saves_log(path));
    if (killed)
        save_close(held);
}

/* The save must give exactly the game, or be refused and left alone. */
static save_status try_image(file_image image)
{
    saves_write(path, image.data, image.size);
    if (log_image.data)
        saves_write(saves_log(path), log_image.data, log_image.size);
    const save_status listed = saves_status(path);
    walk loaded;
    save *held;
    save_label label;
    meiro_error error;
    const save_status status = save_open(&held, path, &walk_schema, &loaded, &label, NULL, &error);
    if (status == SAVE_READY) {
        ck_assert(saves_walks_equal(&game, &loaded));
        save_discard(held);
        walk_free(&loaded);
    } else {
        saves_assert_same(path, image);
        saves_assert_same(saves_log(path), log_image);
    }
    ck_assert_int_eq(listed, status);
    return status;
}

START_TEST(a_save_cut_short_is_reported)
{
    start(false);
    for (size_t size = 0; size < whole.size; size += size < 4 || whole.size - size <= 64 ? 1 : 31)
        ck_assert_int_eq(try_image((file_image){whole.data, size}), SAVE_DAMAGED);
    for (size_t size = 512; size < whole.size; size += 512)
        ck_assert_int_eq(try_image((file_image){whole.data, size}), SAVE_DAMAGED);
    ck_assert_int_eq(try_image(whole), SAVE_READY);
}

START_TEST(one_cut_short_beside_its_log_is_reported_unless_the_log_makes_it_whole)
{
    start(true);
    for (size_t size = 0; size < whole.size; size += size < 4 ? 1 : 127) {
        const save_status status = try_image((file_image){whole.data, size});
        ck_assert(status == SAVE_DAMAGED || (status == SAVE_READY && size > 4096));
    }
    ck_assert_int_eq(try_image(whole), SAVE_READY);
}

START_TEST(a_log_cut_short_gives_an_earlier_move)
{
    start(true);
    for (size_t size = 0; size < log_image.size; size += 9001) {
        saves_write(path, whole.data, whole.size);
        saves_write(saves_log(path), log_image.data, size);
        ck_assert_int_eq(saves_try(path, &walk_schema), SAVE_READY);
    }
}

/* Every checksum is right, as when a backup is copied beside the log of another move. */
START_TEST(a_mix_of_two_moves_is_refused)
{
    start(false);
    char other[PATH_MAX + 8];
    snprintf(other, sizeof other, "%s.old", path);
    saves_write(other, whole.data, whole.size);
    walk_free(&game);
    save *held = saves_open(path, &walk_schema, &game);
    saves_play(&game, &(meiro_random){1});
    saves_commit(held);
    save_close(held);
    char *sql = sqlite3_mprintf("ATTACH %Q AS old; REPLACE INTO part SELECT * FROM old.part "
                                "WHERE id = 1",
                                other);
    saves_execute(path, sql);
    sqlite3_free(sql);
    free(whole.data);
    whole = saves_read(path);
    ck_assert_int_eq(try_image(whole), SAVE_DAMAGED);
}

START_TEST(a_short_read_is_not_blamed_on_an_earlier_error)
{
    start(true);
    saves_write(path, whole.data, whole.size);
    saves_write(saves_log(path), log_image.data, log_image.size);
    blobs file;
    ck_assert(blobs_open(&file, path, true));
    ck_assert_int_eq(truncate(saves_log(path), 0), 0);
    errno = ENOENT;
    bytes blob;
    ck_assert(!blobs_get(&file, BLOB_STATE, &blob));
    ck_assert_int_eq(file.db.status, SAVE_DAMAGED);
    blobs_close(&file);
}

START_TEST(a_flipped_bit_never_gives_a_wrong_game)
{
    start(false);
    meiro_random random = {9};
    int refused = 0;
    for (uint32_t round = 0; round < 900; round++) {
        const size_t at = round < 120 ? round : meiro_random_below(&random, (uint32_t)whole.size);
        const uint8_t bit = (uint8_t)(1U << meiro_random_below(&random, 8));
        whole.data[at] ^= bit;
        refused += try_image(whole) != SAVE_READY;
        whole.data[at] ^= bit;
    }
    ck_assert_int_gt(refused, 300);
}

START_TEST(a_newer_foreign_or_incomplete_file_is_left_alone)
{
    static const char *const changes[] = {
        "PRAGMA user_version = 3; DROP TABLE part", "PRAGMA application_id = 7",
        "DELETE FROM part WHERE id = (SELECT max(id) FROM part)", "DELETE FROM part WHERE id = 0"};
    start(false);
    saves_execute(path, changes[_i]);
    free(whole.data);
    whole = saves_read(path);
    ck_assert_int_eq(try_image(whole), _i == 0 ? SAVE_NEWER : SAVE_DAMAGED);
}

START_TEST(a_later_version_of_a_game_is_listed_as_newer)
{
    saves_enter_home();
    saves_start_walk(&game, (meiro_point){3, 3, 3});
    save_schema later = walk_schema;
    later.version++;
    save_close(saves_create(&later, &game));
    snprintf(path, sizeof path, "%s", saves_path());
    whole = saves_read(path);
    ck_assert_int_eq(try_image(whole), SAVE_NEWER);
}

static void set_age(const char *file, time_t seconds)
{
    const struct timespec times[] = {{.tv_sec = seconds}, {.tv_sec = seconds}};
    ck_assert_int_eq(utimensat(AT_FDCWD, file, times, 0), 0);
}

START_TEST(a_damaged_save_is_named_and_blocks_no_other)
{
    start(false);
    saves_write(path, whole.data, 0);
    set_age(path, 1);
    for (time_t age = 1000; age <= 3000; age += 1000) {
        save_close(saves_create(&walk_schema, &game));
        set_age(saves_path(), age);
    }
    char newest[PATH_MAX];
    snprintf(newest, sizeof newest, "%s", saves_path());
    set_age(path, 4000);
    save_list saves;
    meiro_error error;
    ASSERT_DONE(save_list_load(&saves, &error), error);
    ck_assert_uint_eq(saves.count, 4);
    save_list_free(&saves);
    ASSERT_DONE(save_list_load_to_latest(&saves, &error), error);
    ck_assert_uint_eq(saves.count, 2);
    const save_entry *damaged = &saves.entries[0];
    ck_assert_str_eq(damaged->path, path);
    ck_assert_str_eq(damaged->kind, "walk");
    ck_assert_str_eq(damaged->label.title, "7x7x3 seed 1987");
    ck_assert_str_eq(damaged->obstacle.cause, "the file is damaged (cut short)");
    ck_assert_int_eq(damaged->played, INT64_C(4000) * 1000 * 1000 * 1000);
    ck_assert_str_eq(saves.entries[1].path, newest);
    ck_assert_int_eq(saves.entries[1].status, SAVE_READY);
    save_list_free(&saves);
    ASSERT_DONE(save_abandon(path, &error), error);
    ck_assert_int_eq(saves_file_count(), 3);
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("damage", a_save_cut_short_is_reported,
                 one_cut_short_beside_its_log_is_reported_unless_the_log_makes_it_whole,
                 a_log_cut_short_gives_an_earlier_move, a_flipped_bit_never_gives_a_wrong_game,
                 a_mix_of_two_moves_is_refused, a_later_version_of_a_game_is_listed_as_newer,
                 a_short_read_is_not_blamed_on_an_earlier_error,
                 a_damaged_save_is_named_and_blocks_no_other);
    suite_add_loop(suite, a_newer_foreign_or_incomplete_file_is_left_alone, 4);
    return suite;
}
