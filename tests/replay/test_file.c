/* Replay files, and the folder that keeps them. */
#include "replay/archive.h"
#include "support/mazes.h"
#include "support/saves.h"
#include "support/suite.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static meiro_error error;

static replay_file sample(int number)
{
    replay_label label = {"maze", "", "reached the goal"};
    snprintf(label.title, sizeof label.title, "game %d", number);
    meiro_maze *maze = mazes_generate((meiro_point){3, 3, 2}, 1);
    replay_file file;
    ASSERT_DONE(replay_file_make(&file, &label, maze, &(list){0}, &error), error);
    meiro_maze_free(maze);
    return file;
}

/* Why those bytes are refused, or "". */
static const char *refusal_of(const void *bytes, size_t size)
{
    FILE *in = tmpfile();
    ck_assert(in && fwrite(bytes, 1, size, in) == size);
    rewind(in);
    replay_file file;
    const bool read = replay_file_read(&file, in, &error);
    replay_file_free(&file);
    fclose(in);
    return read ? "" : error.cause;
}

START_TEST(every_cut_and_every_flipped_bit_is_refused)
{
    replay_file file = sample(0);
    ck_assert_str_eq(refusal_of(file.bytes, file.size), "");
    for (size_t size = 1; size < file.size; size++)
        ck_assert_str_eq(refusal_of(file.bytes, size), "the replay is cut short");
    for (size_t bit = 0; bit < 8 * file.size; bit++) {
        file.bytes[bit / 8] ^= 1 << bit % 8;
        ck_assert_str_ne(refusal_of(file.bytes, file.size), "");
        file.bytes[bit / 8] ^= 1 << bit % 8;
    }
    replay_file_free(&file);
}

START_TEST(a_refusal_names_its_cause)
{
    static const char *const cases[][2] = {
        {"", "the file is empty"},
        {"meiro 1\nlevel 0\n+---+---+\n", "the file is not a replay"},
        {"meiro replay 2\n", "the replay was written by a newer meiro"},
        {"meiro replay 10\nanything at all", "the replay was written by a newer meiro"},
        {"meiro replay 0\n12345678", "the replay is damaged: its version is wrong"},
        {"meiro replay 1\r\n12345678",
         "the replay is damaged: it was copied as text, not as binary"},
        {"meiro replay 1\n12345678", "the replay is damaged: its size is wrong"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(refusal_of(cases[i][0], strlen(cases[i][0])), cases[i][1]);
}

typedef struct kept {
    char path[PATH_MAX];
} kept;

static void set_age(const char *path, time_t seconds)
{
    const struct timespec then = {time(NULL) - seconds, 0};
    ck_assert_int_eq(utimensat(AT_FDCWD, path, (struct timespec[]){then, then}, 0), 0);
}

/* The higher the number, the newer the replay. */
static kept add(int number)
{
    kept added;
    replay_file file = sample(number);
    ASSERT_DONE(archive_add(&file, added.path, &error), error);
    replay_file_free(&file);
    set_age(added.path, 1000 - number);
    return added;
}

static kept plant(const kept *beside, const char *name, time_t age)
{
    kept planted = *beside;
    char *end = strrchr(planted.path, '/') + 1;
    snprintf(end, NAME_MAX, "%s", name);
    saves_write(planted.path, (const uint8_t *)"x", 1);
    set_age(planted.path, age);
    return planted;
}

static bool exists(kept file)
{
    return access(file.path, F_OK) == 0;
}

START_TEST(the_oldest_go_and_other_files_stay)
{
    saves_enter_home();
    kept latest;
    ck_assert(!archive_latest(latest.path, &error));
    const kept first = add(0), second = add(1);
    const kept own = plant(&first, "my-best.replay", 99999);
    const kept stale = plant(&first, ".meiro-1-0", 99999), fresh = plant(&first, ".meiro-2-0", 0);
    for (int i = 2; i < ARCHIVE_MAX_FILES; i++)
        add(i);
    ck_assert(exists(first));
    const kept last = add(ARCHIVE_MAX_FILES);
    ck_assert(!exists(first) && !exists(stale));
    ck_assert(exists(second) && exists(own) && exists(fresh));
    ASSERT_DONE(archive_latest(latest.path, &error), error);
    ck_assert_str_eq(latest.path, last.path);
}

START_TEST(a_huge_replay_stays_only_while_it_is_the_newest)
{
    saves_enter_home();
    const kept small = add(0), huge = add(1);
    ck_assert_int_eq(truncate(huge.path, ARCHIVE_MAX_BYTES + 1), 0);
    const kept last = add(2);
    ck_assert(exists(small) && !exists(huge) && exists(last));
}

START_TEST(a_game_that_ends_twice_is_kept_once)
{
    saves_enter_home();
    const kept once = add(0), twice = add(0);
    ck_assert_str_eq(strrchr(once.path, '-'), strrchr(twice.path, '-'));
}

Suite *test_suite(void)
{
    return SUITE_OF("replay files", every_cut_and_every_flipped_bit_is_refused,
                    a_refusal_names_its_cause, the_oldest_go_and_other_files_stay,
                    a_huge_replay_stays_only_while_it_is_the_newest,
                    a_game_that_ends_twice_is_kept_once);
}
