/* Saves and scores among several processes, some of which are killed. */
#include "store/folder.h"
#include "store/lock.h"
#include "store/scores.h"
#include "support/saves.h"
#include "support/suite.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static walk game;
static meiro_random moves = {10};

/* How many steps of its work the child has completed. */
static volatile uint32_t *done;

static void start(void)
{
    saves_enter_home();
    saves_start_walk(&game, (meiro_point){9, 9, 9});
    done = mmap(NULL, sizeof *done, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
}

static void nap(long microseconds)
{
    nanosleep(&(struct timespec){.tv_nsec = microseconds * 1000}, NULL);
}

/* Children make no assertions: killed inside one, they would garble Check's report. */
static void require(bool condition)
{
    if (!condition)
        _exit(EXIT_FAILURE);
}

/* Starts a child, and returns once it has done a first step. */
static pid_t spawn(void (*work)(const char *path), const char *path)
{
    *done = 0;
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGTERM, SIG_DFL);
        work(path);
        _exit(EXIT_SUCCESS);
    }
    ck_assert_int_gt(child, 0);
    while (*done == 0 && waitpid(child, NULL, WNOHANG) == 0)
        nap(50);
    return child;
}

static void assert_ended_by(pid_t child, int signal_number)
{
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(WIFSIGNALED(status) ? WTERMSIG(status) : -WEXITSTATUS(status), signal_number);
}

static void kill_soon(pid_t child, meiro_random *random)
{
    nap(meiro_random_below(random, 1U << (8 + meiro_random_below(random, 7))));
    kill(child, SIGKILL);
    assert_ended_by(child, SIGKILL);
}

static save *resume(const char *path)
{
    save *held = NULL;
    save_label label;
    meiro_error error;
    walk_free(&game);
    require(save_open(&held, path, &walk_schema, &game, &label, NULL, &error) == SAVE_READY);
    return held;
}

static void play_on(save *held)
{
    meiro_error error;
    saves_play(&game, &moves);
    require(save_commit(held, &saves_label, NULL, &error));
    ++*done;
}

static void play_in_sittings(const char *path)
{
    for (int length = 1500;; length = 20) {
        save *held = resume(path);
        for (int move = moves.state % 2 ? length : 20; move > 0; move--)
            play_on(held);
        save_close(held);
    }
}

/* Follows the child's moves. It may have stored one more than it could tell of. */
static void assert_nothing_lost(const char *path)
{
    walk loaded;
    save_close(saves_open(path, &walk_schema, &loaded));
    for (uint32_t move = 0; move < *done; move++)
        saves_play(&game, &moves);
    if (!saves_walks_equal(&game, &loaded))
        saves_play(&game, &moves);
    ck_assert(saves_walks_equal(&game, &loaded));
    walk_free(&loaded);
}

START_TEST(a_kill_loses_no_move)
{
    start();
    save_close(saves_create(&walk_schema, &game));
    const char *path = saves_path();
    meiro_random random = {11};
    for (int round = 0; round < 80; round++) {
        kill_soon(spawn(play_in_sittings, path), &random);
        ck_assert_int_eq(saves_status(path), SAVE_READY);
        assert_nothing_lost(path);
    }
}

/* Each game's score has the number of games before it as its steps. */
static void play_games(uint32_t count)
{
    meiro_error error;
    for (uint32_t number = 0; number < count; number++) {
        ++*done;
        save *held = save_new(&walk_schema, &game, "", &error);
        require(held && save_commit(held, &saves_label, NULL, &error));
        ++*done;
        require(save_finish(held, &(score){.steps = number}, &error));
    }
}

static void play_endless_games(const char *path)
{
    (void)path;
    play_games(UINT32_MAX);
}

static size_t score_count(void)
{
    scores table;
    meiro_error error;
    ASSERT_DONE(scores_load(&table, &error), error);
    const size_t count = table.count;
    scores_free(&table);
    return count;
}

/* A file that is half made is taken for litter only once it is old. */
static void age_files(void)
{
    char path[PATH_MAX];
    meiro_error error;
    ASSERT_DONE(folder_path(path, "", &error), error);
    DIR *folder = opendir(path);
    if (!folder)
        return;
    const struct timespec long_ago[2] = {{.tv_sec = 1}, {.tv_sec = 1}};
    for (const struct dirent *file; (file = readdir(folder));)
        utimensat(dirfd(folder), file->d_name, long_ago, 0);
    closedir(folder);
}

START_TEST(a_kill_leaves_each_game_a_save_or_one_score_and_no_litter)
{
    start();
    meiro_random random = {12};
    for (int round = 0; round < 100; round++) {
        kill_soon(spawn(play_endless_games, NULL), &random);
        age_files();
        const size_t scored = score_count();
        save_list saves;
        meiro_error error;
        ASSERT_DONE(save_list_load(&saves, &error), error);
        ck_assert_uint_ge(scored + saves.count, *done / 2);
        ck_assert_uint_le(scored + saves.count, (*done + 1) / 2);
        for (size_t i = 0; i < saves.count; i++) {
            ck_assert_int_eq(saves.entries[i].status, SAVE_READY);
            ASSERT_DONE(save_abandon(saves.entries[i].path, &error), error);
        }
        save_list_free(&saves);
        /* SQLite ignores a journal that a kill left unfinished, and reuses it. */
        char journal[PATH_MAX];
        snprintf(journal, sizeof journal, "%s-journal", saves_scores_path());
        unlink(journal);
        unlink(saves_scores_path());
        ck_assert_int_eq(saves_file_count(), 0);
    }
}

static void play_ten_games(const char *path)
{
    (void)path;
    play_games(10);
}

START_TEST(many_copies_finish_at_once_while_one_lists)
{
    start();
    pid_t children[4];
    for (int i = 0; i < COUNT_OF(children); i++)
        children[i] = spawn(play_ten_games, NULL);
    for (int i = 0; i < 200; i++)
        score_count();
    for (int i = 0; i < COUNT_OF(children); i++)
        assert_ended_by(children[i], 0);
    ck_assert_uint_eq(score_count(), 40);
    ck_assert_int_eq(saves_file_count(), 1);
}

static void list_forever(const char *path)
{
    (void)path;
    for (;; ++*done) {
        save_list saves;
        meiro_error error;
        require(save_list_load(&saves, &error) && saves.count == 1);
        require(saves.entries[0].status == SAVE_READY || saves.entries[0].status == SAVE_IN_USE);
        save_list_free(&saves);
    }
}

START_TEST(listing_keeps_nobody_out)
{
    start();
    save_close(saves_create(&walk_schema, &game));
    const char *path = saves_path();
    const pid_t child = spawn(list_forever, NULL);
    for (int round = 0; round < 100; round++) {
        walk_free(&game);
        save *held = saves_open(path, &walk_schema, &game);
        saves_play(&game, &moves);
        saves_commit(held);
        save_close(held);
        nap(200);
    }
    kill(child, SIGKILL);
    assert_ended_by(child, SIGKILL);
}

static void expect_a_lock(const char *path)
{
    struct flock query = {.l_type = F_WRLCK};
    require(fcntl(open(path, O_RDONLY), F_GETLK, &query) == 0 && query.l_type == F_WRLCK);
    ++*done;
    pause();
}

START_TEST(a_process_keeps_its_lock_whatever_it_asks_of_its_own_save)
{
    start();
    save *held = saves_create(&walk_schema, &game);
    const char *path = saves_path();
    meiro_error error;
    ck_assert_int_eq(saves_status(path), SAVE_IN_USE);
    ck_assert_int_eq(saves_try(path, &walk_schema), SAVE_IN_USE);
    ck_assert(!save_abandon(path, &error));
    ck_assert(!save_take_over(path, NULL, &error));
    const pid_t child = spawn(expect_a_lock, path);
    ck_assert_uint_eq(*done, 1);
    kill(child, SIGKILL);
    assert_ended_by(child, SIGKILL);
    save_close(held);
}

static void hold_stopped(const char *path)
{
    save *held = resume(path);
    for (int move = 0; move < 30; move++)
        play_on(held);
    raise(SIGSTOP);
    for (;;)
        pause();
}

static void hold_stubbornly(const char *path)
{
    signal(SIGTERM, SIG_IGN);
    hold_stopped(path);
}

START_TEST(a_stopped_holder_is_taken_over_with_nothing_lost)
{
    start();
    save_close(saves_create(&walk_schema, &game));
    const char *path = saves_path();
    const pid_t child = spawn(_i ? hold_stubbornly : hold_stopped, path);
    ck_assert_int_eq(waitpid(child, NULL, WUNTRACED), child);
    meiro_error error;
    ck_assert_int_eq(saves_status(path), SAVE_IN_USE);
    ck_assert_int_eq(saves_try(path, &walk_schema), SAVE_IN_USE);
    ck_assert(!save_abandon(path, &error));
    ck_assert_str_eq(error.cause, LOCK_IN_USE);
    ck_assert(save_holder_is_saving(path));
    bool moves_lost = true;
    ASSERT_DONE(save_take_over(path, &moves_lost, &error), error);
    ck_assert(!moves_lost);
    assert_nothing_lost(path);
    assert_ended_by(child, _i ? SIGKILL : SIGTERM);
}

typedef enum last_chance { STILL_FULL, ROOM_AGAIN, IGNORED } last_chance;
static last_chance chance;

/* Makes a move that cannot be stored, and ends as meiro does when it is asked to. */
static void hold_on_a_full_disk(const char *path)
{
    sigset_t term;
    sigemptyset(&term);
    sigaddset(&term, SIGTERM);
    sigprocmask(SIG_BLOCK, &term, NULL);
    save *held = resume(path);
    meiro_error error;
    saves_limit_files(0);
    saves_play(&game, &moves);
    require(!save_commit(held, &saves_label, NULL, &error) && !save_is_taken_over(held));
    ++*done;
    int number;
    while (sigwait(&term, &number) != 0 || chance == IGNORED)
        continue;
    if (chance == ROOM_AGAIN)
        saves_limit_files(RLIM_INFINITY);
    save_commit(held, &saves_label, NULL, &error);
    require(save_is_taken_over(held));
    save_close(held);
}

START_TEST(a_take_over_learns_whether_a_failing_holder_stored_its_moves)
{
    start();
    chance = (last_chance)_i;
    save_close(saves_create(&walk_schema, &game));
    const char *path = saves_path();
    const pid_t child = spawn(hold_on_a_full_disk, path);
    ck_assert(!save_holder_is_saving(path));
    meiro_error error;
    walk loaded;
    ASSERT_DONE(save_peek(path, &walk_schema, &loaded, &error), error);
    ck_assert(saves_walks_equal(&game, &loaded));
    walk_free(&loaded);

    bool moves_lost;
    ASSERT_DONE(save_take_over(path, &moves_lost, &error), error);
    assert_ended_by(child, chance == IGNORED ? SIGKILL : 0);
    save_close(saves_open(path, &walk_schema, &loaded));
    saves_play(&game, &moves);
    ck_assert_int_eq(moves_lost, chance != ROOM_AGAIN);
    ck_assert_int_eq(moves_lost, !saves_walks_equal(&game, &loaded));
    walk_free(&loaded);
}

static void hold_as_a_stranger(const char *path)
{
    require(fcntl(open(path, O_RDWR), F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0);
    ++*done;
    pause();
}

START_TEST(a_holder_that_is_not_a_meiro_of_this_host_gets_no_signal)
{
    start();
    save_close(saves_create(&walk_schema, &game));
    const char *path = saves_path();
    const pid_t child = spawn(hold_as_a_stranger, path);
    meiro_error error;
    ck_assert(!save_take_over(path, NULL, &error));
    ck_assert_str_eq(error.cause, "the game is held on another machine, or by another program");
    kill(child, SIGKILL);
    assert_ended_by(child, SIGKILL);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("processes", a_kill_loses_no_move,
                            a_kill_leaves_each_game_a_save_or_one_score_and_no_litter,
                            many_copies_finish_at_once_while_one_lists, listing_keeps_nobody_out,
                            a_process_keeps_its_lock_whatever_it_asks_of_its_own_save,
                            a_holder_that_is_not_a_meiro_of_this_host_gets_no_signal);
    suite_add_loop(suite, a_stopped_holder_is_taken_over_with_nothing_lost, 2);
    suite_add_loop(suite, a_take_over_learns_whether_a_failing_holder_stored_its_moves, 3);
    return suite;
}
