/* From the scores of format 1, a blob each, to the table. */
#include "store/blobs.h"
#include "store/folder.h"
#include "store/score_db.h"
#include "store/scores.h"
#include "support/saves.h"
#include "support/suite.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *path;
static file_image old_file;
static scores before;

/* Gives a file of format 1 more scores, by copying its first under new ids. */
static void add_copies(int count)
{
    sqlite3 *handle;
    sqlite3_stmt *first, *insert;
    ck_assert_int_eq(sqlite3_open(path, &handle), SQLITE_OK);
    sqlite3_exec(handle, "BEGIN", NULL, NULL, NULL);
    sqlite3_prepare_v2(handle, BLOBS_SELECT " ORDER BY id DESC", -1, &first, NULL);
    sqlite3_prepare_v2(handle, "INSERT INTO part VALUES(?, ?, ?)", -1, &insert, NULL);
    bytes blob;
    ck_assert(sqlite3_step(first) == SQLITE_ROW && blobs_read_row(first, &blob));
    uint8_t copy[DB_PAGE_SIZE];
    memcpy(copy, blob.data, blob.size);
    sqlite3_finalize(first);
    for (int id = 1000; id < 1000 + count; id++) {
        sqlite3_bind_int(insert, 1, id);
        sqlite3_bind_int64(insert, 2, (int64_t)bytes_sum((uint64_t)id, copy, blob.size));
        sqlite3_bind_blob64(insert, 3, copy, blob.size, SQLITE_STATIC);
        ck_assert_int_eq(sqlite3_step(insert), SQLITE_DONE);
        sqlite3_reset(insert);
    }
    sqlite3_finalize(insert);
    ck_assert_int_eq(sqlite3_exec(handle, "COMMIT", NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(handle);
}

static void start(int count)
{
    const file_image frozen = saves_read("tests/frozen/1/scores.db");
    saves_enter_home();
    meiro_error error;
    ASSERT_DONE(folder_make(&error), error);
    path = saves_scores_path();
    saves_write(path, frozen.data, frozen.size);
    free(frozen.data);
    add_copies(count - 2);
    old_file = saves_read(path);
    ASSERT_DONE(scores_load(&before, &error), error);
    ck_assert_uint_eq(before.count, count);
    saves_assert_same(path, old_file);
}

static bool scores_equal(const score *a, const score *b)
{
    return a->id == b->id && strcmp(a->kind, b->kind) == 0 && strcmp(a->title, b->title) == 0 &&
           strcmp(a->outcome, b->outcome) == 0 && strcmp(a->generator, b->generator) == 0 &&
           a->steps == b->steps && a->shortest == b->shortest && a->points == b->points &&
           a->rules == b->rules && a->rank == b->rank && a->play_ms == b->play_ms &&
           meiro_point_equal(a->size, b->size) && a->seeded == b->seeded &&
           (!a->seeded || a->seed == b->seed) && a->assisted == b->assisted && a->date == b->date;
}

/* How many of the scores in `before` can be read unchanged. The count of all goes to *total. */
static size_t count_kept(size_t *total, bool *whole)
{
    scores now;
    meiro_error error;
    *whole = scores_load(&now, &error);
    size_t kept = 0;
    for (size_t i = 0; i < before.count; i++)
        for (size_t j = 0; j < now.count; j++)
            kept += scores_equal(&before.results[i], &now.results[j]);
    *total = now.count;
    scores_free(&now);
    return kept;
}

static void assert_all_kept(size_t least_added, size_t most_added)
{
    size_t total;
    bool whole;
    ck_assert_uint_eq(count_kept(&total, &whole), before.count);
    ck_assert(whole);
    ck_assert(total >= before.count + least_added && total <= before.count + most_added);
}

static bool add(uint64_t id)
{
    meiro_error error;
    return score_db_add(&(score){.id = id, .rules = 2}, &error);
}

START_TEST(the_first_new_score_moves_all_the_old_ones)
{
    start(50);
    ck_assert(before.results[0].rules == 1 && before.results[0].rank == 0);
    ck_assert(add(1));
    assert_all_kept(1, 1);
    /* This fails if the old table is still there. */
    saves_execute(path, "CREATE TABLE part(id)");
}

START_TEST(a_read_only_file_is_read_and_left_alone)
{
    start(50);
    chmod(path, 0400);
    if (getuid() != 0)
        ck_assert(!add(1));
    assert_all_kept(0, getuid() == 0);
}

START_TEST(a_full_disk_at_any_point_loses_none)
{
    start(50);
    bool added = false;
    for (rlim_t limit = 0; !added; limit += 700) {
        saves_limit_files(limit);
        added = add(1);
        saves_limit_files(RLIM_INFINITY);
        assert_all_kept(added, added);
        if (!added)
            saves_assert_same(path, old_file);
    }
}

static pid_t add_in_child(uint64_t id)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(!add(id));
    ck_assert_int_gt(child, 0);
    return child;
}

/* With SIGXFSZ left to kill it, the child dies at its first write past the limit. */
START_TEST(a_kill_at_any_point_loses_none)
{
    start(50);
    int status = 1, kills = 0;
    for (rlim_t limit = 0; status != 0; limit += 700, kills++) {
        const pid_t child = fork();
        if (child == 0) {
            setrlimit(RLIMIT_CORE, &(struct rlimit){0});
            saves_limit_files(limit);
            signal(SIGXFSZ, SIG_DFL);
            _exit(!add(1));
        }
        ck_assert_int_eq(waitpid(child, &status, 0), child);
        ck_assert(status == 0 || WIFSIGNALED(status));
        assert_all_kept(status == 0, status == 0);
    }
    ck_assert_int_gt(kills, 20);
}

START_TEST(many_processes_may_migrate_at_once)
{
    start(500);
    pid_t children[6];
    for (int i = 0; i < COUNT_OF(children); i++)
        children[i] = add_in_child((uint64_t)i);
    for (int i = 0; i < COUNT_OF(children); i++) {
        assert_all_kept(0, COUNT_OF(children));
        int status;
        ck_assert(waitpid(children[i], &status, 0) == children[i] && status == 0);
    }
    assert_all_kept(COUNT_OF(children), COUNT_OF(children));
}

START_TEST(a_damaged_old_score_is_kept_and_reported_and_stops_nothing)
{
    start(50);
    saves_execute(path, "UPDATE part SET sum = ~sum WHERE id = 1010");
    size_t total;
    bool whole;
    for (size_t added = 0; added < 3; added++) {
        ck_assert_uint_eq(count_kept(&total, &whole), before.count - 1);
        ck_assert(!whole && total == before.count - 1 + added);
        ck_assert(add(added));
    }
    saves_execute(path, "UPDATE part SET sum = ~sum");
    assert_all_kept(3, 3);
}

/* Where the bytes of a row in the middle of a page of rows start and end, by SQLite's format. */
static void find_row(file_image image, size_t *start, size_t *end)
{
    enum { LEAF_TYPE = 13, ROW_COUNT_AT = 4, POINTERS_AT = 8, ROW = 2 };
    for (size_t page = image.size - DB_PAGE_SIZE; page > 0; page -= DB_PAGE_SIZE) {
        const uint8_t *at = image.data + page, *pointer = at + POINTERS_AT + (size_t)2 * ROW;
        *start = page + (size_t)(pointer[0] << 8 | pointer[1]);
        *end = page + (size_t)(pointer[-2] << 8 | pointer[-1]);
        if (at[0] == LEAF_TYPE && at[ROW_COUNT_AT] > ROW + 1 && *start < *end)
            return;
    }
    ck_abort_msg("no page has enough rows");
}

/* The loop's index says whether the file has been migrated. */
START_TEST(any_flipped_bit_in_one_score_hides_no_other)
{
    start(30);
    if (_i) {
        ck_assert(add(1));
        saves_execute(path, "VACUUM");
    }
    const file_image image = saves_read(path);
    size_t first, end, total, reported = 0;
    find_row(image, &first, &end);
    for (size_t bit = first * 8; bit < end * 8; bit++) {
        image.data[bit / 8] ^= 1 << bit % 8;
        saves_write(path, image.data, image.size);
        image.data[bit / 8] ^= 1 << bit % 8;
        bool whole;
        ck_assert_msg(count_kept(&total, &whole) >= before.count - 1, "bit %zu", bit - first * 8);
        ck_assert(!whole || total == before.count + _i);
        reported += !whole;
    }
    ck_assert_uint_gt(reported, 50);
    free(image.data);
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("score migration", the_first_new_score_moves_all_the_old_ones,
                 a_read_only_file_is_read_and_left_alone, a_full_disk_at_any_point_loses_none,
                 a_kill_at_any_point_loses_none, many_processes_may_migrate_at_once,
                 a_damaged_old_score_is_kept_and_reported_and_stops_nothing);
    suite_add_loop(suite, any_flipped_bit_in_one_score_hides_no_other, 2);
    return suite;
}
