/*
 * A save is made under a draft's name, synced once and renamed, so it is whole from the moment it
 * can be seen. After that each commit is one transaction in SQLite's log, with no sync.
 */
#include "store/save.h"

#include "store/folder.h"
#include "store/head.h"
#include "store/ledger.h"
#include "store/lock.h"
#include "store/record.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { HINT_SIZE = 48, DRAFT_ATTEMPTS = 8 };

struct save {
    const save_schema *kind;
    void *state;
    char hint[HINT_SIZE];
    char path[PATH_MAX];
    lock *held; /* NULL until there is a file */
    parts file;
    fields io;
    head stored;      /* as of the last commit that succeeded */
    uint64_t play_ms; /* as last told */
    int64_t finished_at;
};

/* Keeps the ASCII letters and digits, with a dash for each run of anything else. */
static void set_hint(save *game, const char *text)
{
    size_t length = 0;
    for (; *text && length < HINT_SIZE - 1; text++) {
        const int letter = *text | ('a' ^ 'A');
        if ((letter >= 'a' && letter <= 'z') || (*text >= '0' && *text <= '9'))
            game->hint[length++] = *text;
        else if (length > 0 && game->hint[length - 1] != '-')
            game->hint[length++] = '-';
    }
    game->hint[length - (length > 0 && game->hint[length - 1] == '-')] = '\0';
}

save *save_new(const save_schema *kind, void *state, const char *hint, meiro_error *error)
{
    save *game = calloc(1, sizeof *game);
    if (!game) {
        meiro_fail_memory(error);
        return NULL;
    }
    game->kind = kind;
    game->state = state;
    game->io = (fields){.file = &game->file, .doubtful = true};
    set_hint(game, hint);
    sqlite3_randomness(0, NULL); /* seeds it afresh, or forked processes would draw the same id */
    sqlite3_randomness(sizeof game->stored.id, &game->stored.id);
    snprintf(game->stored.kind, sizeof game->stored.kind, "%s", kind->name);
    return game;
}

static void let_go(save *game)
{
    parts_close(&game->file);
    lock_release(game->held);
    game->held = NULL;
}

static void destroy(save *game)
{
    let_go(game);
    record_free(&game->io);
    free(game);
}

static bool take_lock(save *game, const char *path)
{
    game->file.status = lock_take(&game->held, path, &game->file.error);
    return parts_ok(&game->file);
}

static bool read_state(save *game, void *state)
{
    record_start(&game->io, true);
    bytes piece;
    for (uint32_t i = 1; i <= game->stored.pieces && parts_get(&game->file, i, &piece); i++)
        record_feed(&game->io, piece);
    if (parts_ok(&game->file))
        game->kind->describe(&game->io, state);
    return parts_ok(&game->file);
}

static bool load(save *game, parts_use use)
{
    parts *file = &game->file;
    if (!parts_open(file, game->path, use) || !parts_begin(file) ||
        !head_read(file, &game->stored) || !head_verify(file, &game->stored, game->io.progress))
        return false;
    if (game->stored.finished)
        return parts_fail(file, SAVE_FINISHED, "the game is over");
    if (strcmp(game->stored.kind, game->kind->name) != 0)
        return parts_fail(file, SAVE_UNAVAILABLE, "the save is of another kind of game");
    if (game->stored.version > game->kind->version)
        return parts_fail(file, SAVE_NEWER, PARTS_NEWER);
    game->io.version = game->stored.version;
    game->io.doubtful |= game->stored.version < game->kind->version;
    void *state = calloc(1, game->kind->size);
    if (!state)
        return fields_allocated(&game->io, NULL);
    if (read_state(game, state) && parts_commit(file))
        memcpy(game->state, state, game->kind->size);
    else
        game->kind->release(state);
    free(state);
    return parts_ok(file);
}

static bool is_read_only(const char *path)
{
    char folder[PATH_MAX];
    meiro_error ignored;
    return access(path, R_OK) == 0 &&
           (access(path, W_OK) != 0 ||
            (folder_path(folder, "", &ignored) && access(folder, W_OK) != 0));
}

/* The game goes on as a new one, which gets a file of its own if that ever becomes possible. */
static void load_copy(save *game)
{
    const uint64_t id = game->stored.id;
    load(game, PARTS_PEEK);
    parts_close(&game->file);
    set_hint(game, game->stored.label.title);
    game->stored.id = id;
}

static void load_held(save *game)
{
    struct stat log;
    const bool logged = folder_stat_log(game->path, &log);
    game->io.doubtful = false;
    /* SQLite makes an empty log just to read. */
    if (!load(game, PARTS_PLAY) && !logged && game->file.status != SAVE_IN_USE)
        folder_remove_log(game->path);
}

save_status save_open(save **opened, const char *path, const save_schema *kind, void *state,
                      save_label *label, const meiro_progress *progress, meiro_error *error)
{
    save *game = save_new(kind, state, "", error);
    if (!game)
        return SAVE_UNAVAILABLE;
    snprintf(game->path, sizeof game->path, "%s", path);
    game->io.progress = progress;
    if (is_read_only(path) && !lock_held(path))
        load_copy(game);
    else if (take_lock(game, path))
        load_held(game);
    const save_status status = game->file.status;
    if (status != SAVE_READY) {
        *error = game->file.error;
        destroy(game);
        return status;
    }
    if (game->held)
        lock_report_saving(game->held, true);
    game->play_ms = game->stored.label.play_ms;
    *label = game->stored.label;
    *opened = game;
    return status;
}

bool save_peek(const char *path, const save_schema *kind, void *state, meiro_error *error)
{
    if (lock_is_own(path))
        return meiro_fail(error, 0, "the game is already open here");
    save *game = save_new(kind, state, "", error);
    if (!game)
        return false;
    snprintf(game->path, sizeof game->path, "%s", path);
    const bool loaded = load(game, PARTS_PEEK);
    if (!loaded)
        *error = game->file.error;
    destroy(game);
    return loaded;
}

static bool write_state(save *game, head *next)
{
    fields *io = &game->io;
    if (next->finished)
        return true;
    io->version = next->version = game->kind->version;
    record_start(io, false);
    game->kind->describe(io, game->state);
    next->pieces = 0;
    for (size_t at = 0; at < io->size && fields_ok(io); at += PARTS_SMALL)
        parts_put(&game->file, ++next->pieces, io->data + at,
                  io->size - at < PARTS_SMALL ? io->size - at : PARTS_SMALL);
    return fields_ok(io);
}

static bool write_draft(save *game, head *next, const char *draft)
{
    parts *file = &game->file;
    const int descriptor = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, FOLDER_FILE_MODE);
    if (descriptor < 0)
        return folder_fail(&file->error, "cannot make the save", errno) || parts_stop(file);
    close(descriptor);
    if (take_lock(game, draft) && parts_open(file, draft, PARTS_DRAFT) && write_state(game, next) &&
        head_write(file, next))
        parts_seal(file);
    let_go(game);
    return parts_ok(file) && take_lock(game, draft);
}

static bool create(save *game, head *next)
{
    parts *file = &game->file;
    char name[NAME_MAX], draft[PATH_MAX + sizeof ".255" FOLDER_DRAFT];
    snprintf(name, sizeof name, "%s-%s.%016" PRIx64 FOLDER_SAVE, next->kind, game->hint, next->id);
    if (!folder_path(game->path, name, &file->error) || !folder_make(&file->error))
        return parts_stop(file);
    /* In the instants when the draft is not locked, a listing may sweep it away as litter. */
    for (unsigned char attempt = 1;; attempt++) {
        snprintf(draft, sizeof draft, "%s.%d" FOLDER_DRAFT, game->path, attempt);
        if (write_draft(game, next, draft))
            break;
        game->io.doubtful = true;
        const bool swept = unlink(draft) != 0 || file->status == SAVE_IN_USE;
        if (!swept || attempt == DRAFT_ATTEMPTS)
            return false;
    }
    if (rename(draft, game->path) != 0) {
        folder_fail(&file->error, "cannot make the save", errno);
        parts_stop(file);
    } else if (parts_open(file, game->path, PARTS_PLAY)) {
        file->total = next->total;
        return true;
    }
    unlink(draft);
    unlink(game->path);
    let_go(game);
    return false;
}

static bool is_news(const save *game, const head *next)
{
    const save_label *before = &game->stored.label;
    return game->file.total != game->stored.total || next->pieces != game->stored.pieces ||
           next->version != game->stored.version || next->finished ||
           strncmp(next->label.title, before->title, sizeof before->title) != 0 ||
           strncmp(next->label.progress, before->progress, sizeof before->progress) != 0;
}

static bool update(save *game, head *next)
{
    parts *file = &game->file;
    if (parts_begin(file) && write_state(game, next)) {
        if (is_news(game, next))
            head_write(file, next);
        else
            *next = game->stored;
    }
    return parts_commit(file);
}

/* Writes to a removed file are lost. The new one gets a new name, as the old may be taken. */
static void start_over(save *game, head *next)
{
    let_go(game);
    set_hint(game, game->stored.label.title);
    next->id = ++game->stored.id;
    game->io.doubtful = true;
}

static bool commit(save *game, head next, const meiro_progress *progress, meiro_error *error)
{
    parts *file = &game->file;
    game->io.progress = progress;
    if (game->held && lock_removed(game->held))
        start_over(game, &next);
    /* Recovering may make room in the log, which is worth a second try. */
    for (int tries = game->held ? 2 : 1; tries > 0; tries--) {
        file->status = SAVE_READY;
        game->io.doubtful = !(game->held ? update(game, &next) : create(game, &next));
        if (!game->io.doubtful) {
            game->stored = next;
            lock_report_saving(game->held, true);
            return true;
        }
        if (game->held)
            parts_recover(file, game->stored.total);
        if (file->error.cancelled)
            break;
    }
    if (game->held)
        lock_report_saving(game->held, false);
    *error = file->error;
    return false;
}

bool save_commit(save *game, const save_label *label, const meiro_progress *progress,
                 meiro_error *error)
{
    head next = game->stored;
    next.label = *label;
    game->play_ms = label->play_ms;
    return commit(game, next, progress, error);
}

void save_close(save *game)
{
    if (!game)
        return;
    if (game->held && game->play_ms != game->stored.label.play_ms) {
        game->stored.label.play_ms = game->play_ms;
        head_write(&game->file, &game->stored);
    }
    if (game->held)
        lock_hand_over(game->held);
    parts_close_tidily(&game->file);
    destroy(game);
}

/* The log goes second: without it, the file would be the same game at an earlier move. */
static bool remove_files(const char *path, meiro_error *error)
{
    if (unlink(path) != 0 && errno != ENOENT)
        return folder_fail(error, "cannot remove the save", errno);
    folder_remove_log(path);
    return true;
}

void save_discard(save *game)
{
    meiro_error ignored;
    if (game->held)
        remove_files(game->path, &ignored);
    destroy(game);
}

bool save_finish(save *game, const score *result, meiro_error *error)
{
    head next = game->stored;
    next.finished = true;
    next.result = *result;
    if (!game->finished_at)
        game->finished_at = time(NULL);
    next.result.date = game->finished_at;
    memcpy(next.result.kind, next.kind, sizeof next.kind);
    /* The save takes the result first, so that a listing can finish the job after a kill. */
    meiro_error ignored;
    if (!game->stored.finished)
        commit(game, next, NULL, &ignored);
    if (!ledger_add(game->stored.id, &next.result, error))
        return false;
    save_discard(game);
    return true;
}

bool save_holds_result(const save *game)
{
    return game->stored.finished;
}

bool save_holder_is_saving(const char *path)
{
    return lock_holder_is_saving(path);
}

bool save_take_over(const char *path, bool *moves_lost, meiro_error *error)
{
    bool ignored;
    return lock_take_over(path, moves_lost ? moves_lost : &ignored, error);
}

bool save_is_taken_over(const save *game)
{
    return game->held && lock_is_wanted(game->held);
}

bool save_abandon(const char *path, meiro_error *error)
{
    lock *held = NULL;
    meiro_error refusal;
    /* One that cannot even be opened can still be removed. */
    if (lock_take(&held, path, &refusal) == SAVE_IN_USE) {
        *error = refusal;
        return false;
    }
    const bool removed = remove_files(path, error);
    lock_release(held);
    return removed;
}
