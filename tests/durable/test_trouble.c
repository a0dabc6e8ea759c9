/* Disks that fail, homes that cannot be written, and saves that cannot be read. */
#include "support/player.h"
#include "support/saves.h"
#include "support/suite.h"

#include <limits.h>
#include <linux/securebits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#define HALL "play", "--size", "9x1", "--animation", "off"
#define NOT_SAVING "This game is not saving"

static const char *newest_save(const pty *t)
{
    setenv("HOME", pty_home(t), 1);
    unsetenv("XDG_DATA_HOME");
    return saves_path();
}

/* Programs started from here on obey permissions, even as root. */
static void give_up_privileges(void)
{
    ck_assert(geteuid() != 0 || prctl(PR_SET_SECUREBITS, SECBIT_NOROOT) == 0);
}

/* Two steps are saved, and two more are not. */
static pty *play_until_writes_fail(uint64_t room)
{
    pty *t = PTY_MEIRO(HALL);
    pty_keys(t, "ww");
    ASSERT_HIDES(t, NOT_SAVING);
    pty_limit(t, RLIMIT_FSIZE, room);
    pty_keys(t, "w");
    ASSERT_SHOWS(t, NOT_SAVING);
    pty_keys(t, "w");
    ASSERT_SHOWS(t, "Steps:4 ");
    return t;
}

static void assert_resumes_at(pty *first, const char *status)
{
    pty_signal(first, SIGKILL);
    pty_wait(first);
    pty *t = PTY_AGAIN(first, "resume");
    ASSERT_SHOWS(t, status);
    ASSERT_HIDES(t, NOT_SAVING);
    pty_close(t);
    pty_close(first);
}

START_TEST(failed_writes_keep_the_last_good_state)
{
    /* With a little room, a write stops half-way. */
    pty *t = play_until_writes_fail(_i & 1 ? 1000 : 0);
    if (_i & 2) {
        ck_assert_int_eq(pty_leave(t, "q"), 2);
        ASSERT_SHOWS(t, "meiro: the game was not saved");
    }
    assert_resumes_at(t, "X:2 Y:0 Z:0  Facing:east  Top:up  Steps:2 ");
}
END_TEST

START_TEST(saving_catches_up_once_there_is_room)
{
    pty *t = play_until_writes_fail(0);
    pty_limit(t, RLIMIT_FSIZE, UINT64_MAX);
    while (pty_shows(t, NOT_SAVING))
        pty_keys(t, ".");
    assert_resumes_at(t, "Steps:4 ");
}
END_TEST

START_TEST(a_save_that_is_removed_during_play_is_made_again)
{
    pty *first = PTY_MEIRO(HALL);
    pty_leave(first, "wq");
    char *path = strdup(newest_save(first));
    pty *t = PTY_AGAIN(first, "resume");
    pty_keys(t, "w");
    ck_assert_int_eq(unlink(path), 0);
    ck_assert(_i == 0 || unlink(saves_log(path)) == 0);
    pty_keys(t, "w");
    pty_keys(t, "w");
    pty_close(t);
    free(path);
    assert_resumes_at(first, "Steps:4 ");
}
END_TEST

START_TEST(without_a_home_to_write_it_says_so_and_plays_on)
{
    static const char *const homes[] = {NULL, "HOME", "HOME=", "HOME=/dev/null", "HOME=/proc/none"};
    give_up_privileges();
    pty *first = PTY_MEIRO("--version");
    ck_assert_int_eq(chmod(pty_home(first), S_IRUSR | S_IXUSR), 0);
    pty *t = pty_idle(pty_start((pty_options){
        .args = PTY_LIST(HALL), .home = pty_home(first), .env = PTY_LIST(homes[_i])}));
    ASSERT_SHOWS(t, NOT_SAVING);
    pty_keys(t, "wwwwwwww");
    ASSERT_SHOWS(t, "You reached the goal");
    ASSERT_SHOWS(t, "not in the scores");
    pty_keys(t, "M");
    ASSERT_SHOWS(t, "Today's maze");
    ck_assert_int_eq(pty_leave(t, "q"), 2);
    pty_close(t);
    pty_close(first);
}
END_TEST

START_TEST(a_read_only_save_can_still_be_played)
{
    give_up_privileges();
    pty *first = PTY_MEIRO(HALL);
    pty_leave(first, "wwq");
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/.local/share/meiro", pty_home(first));
    ck_assert_int_eq(chmod(folder, S_IRUSR | S_IXUSR), 0);
    pty *t = PTY_AGAIN(first, "resume");
    pty_keys(t, "w");
    ASSERT_SHOWS(t, NOT_SAVING);
    ASSERT_SHOWS(t, "Steps:3 ");
    pty_close(t);
    ck_assert_int_eq(chmod(folder, S_IRWXU), 0);
    assert_resumes_at(first, "Steps:2 ");
}
END_TEST

static void assert_private(const char *path)
{
    struct stat file;
    ck_assert_msg(stat(path, &file) == 0 && (file.st_mode & 077) == 0, "%s is not private", path);
}

START_TEST(files_are_private_whatever_the_umask)
{
    umask(0);
    pty *t = PTY_MEIRO(HALL);
    pty_keys(t, "wwwwwwww");
    pty_keys(t, "n");
    pty_keys(t, "w");
    assert_private(newest_save(t));
    assert_private(saves_log(newest_save(t)));
    char path[PATH_MAX];
    for (int i = 0; i < 2; i++) {
        snprintf(path, sizeof path, "%s/.local/share/meiro/%s", pty_home(t), i ? "scores.db" : "");
        assert_private(path);
    }
    pty_close(t);
}
END_TEST

static const struct {
    const char *sql; /* with none, the file is cut in half */
    const char *state;
} spoilers[] = {{NULL, "damaged"}, {"PRAGMA user_version = 99", "newer"}};

/* Leaves a game of seed 2, the newest, that cannot be opened. */
static const char *spoil_a_save(const pty *first, int how)
{
    pty *t = PTY_AGAIN(first, HALL, "--seed", "2");
    pty_leave(t, "wq");
    pty_close(t);
    const char *path = newest_save(first);
    if (spoilers[how].sql)
        saves_execute(path, spoilers[how].sql);
    else
        ck_assert_int_eq(truncate(path, (off_t)saves_size(path) / 2), 0);
    return path;
}

START_TEST(an_unreadable_save_is_named_untouched_and_blocks_no_other)
{
    pty *first = PTY_MEIRO(HALL, "--seed", "1");
    pty_leave(first, "wwwq");
    const char *path = spoil_a_save(first, _i);
    const file_image before = saves_read(path);

    pty *t = PTY_AGAIN(first, "resume");
    ASSERT_SHOWS(t, "This game cannot be opened");
    ASSERT_SHOWS(t, strrchr(path, '/') + 1);
    ASSERT_SHOWS(t, spoilers[_i].state);
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "Steps:3 ");
    pty_close(t);

    t = PTY_AGAIN(first, NULL);
    ASSERT_SHOWS(t, "seed 2");
    ASSERT_SHOWS(t, spoilers[_i].state);
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "Steps:3 ");
    pty_close(t);

    saves_assert_same(path, before);
    free(before.data);
    pty_close(first);
}
END_TEST

START_TEST(with_no_other_save_resume_fails_and_names_it)
{
    pty *first = PTY_MEIRO("resume");
    ck_assert_int_eq(pty_wait(first), 2);
    ASSERT_SHOWS(first, "meiro: there is no unfinished game");
    const char *path = spoil_a_save(first, _i);
    pty *t =
        pty_start((pty_options){.args = PTY_LIST("resume"), .home = pty_home(first), .cols = 250});
    ck_assert_int_eq(pty_wait(t), 2);
    ASSERT_SHOWS(t, path);
    ASSERT_SHOWS(t, spoilers[_i].state);
    pty_close(t);
    pty_close(first);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("trouble", saving_catches_up_once_there_is_room,
                 a_read_only_save_can_still_be_played, files_are_private_whatever_the_umask);
    suite_add_loop(suite, failed_writes_keep_the_last_good_state, 4);
    suite_add_loop(suite, a_save_that_is_removed_during_play_is_made_again, 2);
    suite_add_loop(suite, without_a_home_to_write_it_says_so_and_plays_on, 5);
    suite_add_loop(suite, an_unreadable_save_is_named_untouched_and_blocks_no_other,
                   COUNT_OF(spoilers));
    suite_add_loop(suite, with_no_other_save_resume_fails_and_names_it, COUNT_OF(spoilers));
    return suite;
}
