#include "support/saves.h"

#include "store/folder.h"
#include "support/mazes.h"

#include <check.h>
#include <dirent.h>
#include <ftw.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { NOBODY = 65534 };

const save_label saves_label = {"A maze", "under way", 1000};

static char home[] = "/tmp/meiro home?%#.XXXXXX";

static int remove_one(const char *path, const struct stat *details, int type, struct FTW *place)
{
    (void)details, (void)type, (void)place;
    return remove(path);
}

static void remove_home(void)
{
    nftw(home, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

const char *saves_enter_home(void)
{
    /* Permissions mean nothing to root. Some containers have no other user to offer. */
    if (getuid() == 0 && setuid(NOBODY) != 0)
        fputs("staying root\n", stderr);
    ck_assert_ptr_nonnull(mkdtemp(home));
    atexit(remove_home);
    setenv("HOME", home, 1);
    unsetenv("XDG_DATA_HOME");
    umask(0);
    return home;
}

void saves_start_walk(walk *game, meiro_point size)
{
    meiro_recipe recipe = meiro_recipe_default(UINT64_MAX - 1);
    recipe.size = size;
    meiro_error error;
    ASSERT_DONE(walk_start(game, mazes_from(recipe), &recipe, NULL, &error), error);
    mazes_mark(game->maze, meiro_maze_find(game->maze, MEIRO_GOAL), 'g');
}

void saves_play(walk *game, meiro_random *random)
{
    static const walk_verb verbs[] = {WALK_STEP,  WALK_STEP,  WALK_STEP,  WALK_STEP,
                                      WALK_PHASE, WALK_PHASE, WALK_CHALK, WALK_UNDO};
    walk_events events;
    meiro_error error;
    do {
        const walk_command command = {.verb = verbs[meiro_random_below(random, 8)],
                                      .dir = (meiro_dir)meiro_random_below(random, MEIRO_DIRS)};
        walk_do(game, command, &events, NULL, &error);
    } while (events.count == 0 || events.items[0].what == WALK_BUMPED ||
             events.items[0].what == WALK_BUMPED_OUTER_WALL ||
             events.items[0].what == WALK_NOTHING_TO_UNDO);
    const int turn = (int)meiro_random_below(random, MEIRO_ORIENTATIONS);
    walk_do(game, (walk_command){.verb = WALK_FACE, .orientation = meiro_orientation_at(turn)},
            &events, NULL, &error);
}

static bool lists_equal(const list *a, const list *b)
{
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof *a->items) == 0);
}

bool saves_walks_equal(const walk *a, const walk *b)
{
    const meiro_recipe *first = &a->recipe, *second = &b->recipe;
    return mazes_equal(a->maze, b->maze) && strcmp(a->maze->title, b->maze->title) == 0 &&
           meiro_point_equal(first->size, second->size) && first->seed == second->seed &&
           first->generator == second->generator && first->vertical == second->vertical &&
           first->straight == second->straight && first->loops == second->loops &&
           a->shortest == b->shortest && a->steps == b->steps && a->assisted == b->assisted &&
           a->won == b->won && a->player.cell == b->player.cell &&
           meiro_orientation_equal(a->player.orientation, b->player.orientation) &&
           lists_equal(&a->history, &b->history) && a->known.seen == b->known.seen &&
           memcmp(a->known.notes, b->known.notes, a->maze->cells) == 0;
}

save *saves_create(const save_schema *kind, void *state)
{
    meiro_error error;
    save *held = save_new(kind, state, "7x7x3, seed 1987", &error);
    ck_assert_ptr_nonnull(held);
    saves_commit(held);
    return held;
}

void saves_commit(save *held)
{
    meiro_error error;
    ASSERT_DONE(save_commit(held, &saves_label, NULL, &error), error);
}

save *saves_open(const char *path, const save_schema *kind, void *state)
{
    save *held = NULL;
    save_label label;
    meiro_error error;
    ASSERT_DONE(save_open(&held, path, kind, state, &label, NULL, &error) == SAVE_READY, error);
    return held;
}

save_status saves_try(const char *path, const save_schema *kind)
{
    uint8_t *state = calloc(1, kind->size);
    save *held = NULL;
    save_label label;
    meiro_error error = {0};
    const save_status status = save_open(&held, path, kind, state, &label, NULL, &error);
    bool clean = !held && error.cause[0];
    for (size_t i = 0; i < kind->size; i++)
        clean &= state[i] == 0;
    save_close(held);
    kind->release(state);
    free(state);
    ck_assert(status == SAVE_READY || clean);
    return status;
}

const char *saves_path(void)
{
    static char path[PATH_MAX];
    save_list saves;
    meiro_error error;
    ASSERT_DONE(save_list_load(&saves, &error), error);
    ck_assert_uint_gt(saves.count, 0);
    snprintf(path, sizeof path, "%s", saves.entries[0].path);
    save_list_free(&saves);
    return path;
}

const char *saves_log(const char *path)
{
    static char log[PATH_MAX];
    snprintf(log, sizeof log, "%s-wal", path);
    return log;
}

save_status saves_status(const char *path)
{
    save_list saves;
    meiro_error error;
    ASSERT_DONE(save_list_load(&saves, &error), error);
    int status = -1;
    for (size_t i = 0; i < saves.count; i++)
        if (strcmp(saves.entries[i].path, path) == 0)
            status = (int)saves.entries[i].status;
    save_list_free(&saves);
    ck_assert_msg(status >= 0, "%s is not listed", path);
    return (save_status)status;
}

const char *saves_scores_path(void)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/.local/share/meiro/scores.db", home);
    return path;
}

int saves_file_count(void)
{
    char path[PATH_MAX];
    meiro_error error;
    ASSERT_DONE(folder_path(path, "", &error), error);
    DIR *folder = opendir(path);
    if (!folder)
        return 0;
    int count = -2; /* "." and ".." */
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

size_t saves_size(const char *path)
{
    struct stat details;
    return stat(path, &details) == 0 ? (size_t)details.st_size : 0;
}

file_image saves_read(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return (file_image){0};
    const size_t size = saves_size(path);
    file_image image = {.data = malloc(size + 1)};
    image.size = fread(image.data, 1, size, file);
    fclose(file);
    return image;
}

void saves_write(const char *path, const uint8_t *data, size_t size)
{
    /* Some file systems sync a file that is emptied and rewritten. */
    unlink(path);
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(data, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
}

void saves_assert_same(const char *path, file_image image)
{
    const file_image now = saves_read(path);
    const bool same = now.data && image.data
                          ? now.size == image.size && memcmp(now.data, image.data, now.size) == 0
                          : now.data == image.data;
    free(now.data);
    ck_assert_msg(same, "%s has changed", path);
}

void saves_execute(const char *path, const char *sql)
{
    sqlite3 *db;
    ck_assert_int_eq(sqlite3_open(path, &db), SQLITE_OK);
    ck_assert_int_eq(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

void saves_limit_files(rlim_t size)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN); /* as main does */
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}
