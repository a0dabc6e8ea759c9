/*
 * A save is made under a temporary name, synced once and renamed, so it is whole from the moment it
 * can be seen. After that each commit is one transaction in SQLite's log, with no sync.
 */
#include "store/save.h"

#include "store/field_buffer.h"
#include "store/folder.h"
#include "store/header.h"
#include "store/lock.h"
#include "store/score_db.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

struct save {
    const save_schema *schema;
    void *state;
    char title[MEIRO_TITLE_SIZE]; /* for the name of a file that is yet to be made */
    char path[PATH_MAX];
    lock *held; /* NULL while there is no file */
    blobs file;
    header stored;       /* as of the last commit that succeeded */
    bool write_all;      /* the next commit writes all of each list and maze */
    uint64_t play_ms;    /* as of the last save_commit, even one that wrote nothing */
    int64_t finished_at; /* the time of the first save_finish, or 0 */
};

/* Has the next commit make a new file, under a new id. */
static void need_new_file(save *game, const char *title)
{
    snprintf(game->title, sizeof game->title, "%s", title);
    sqlite3_randomness(0, NULL); /* seeds it afresh, or forked processes would draw the same id */
    sqlite3_randomness(sizeof game->stored.id, &game->stored.id);
    game->write_all = true;
}

static save *allocate(const save_schema *schema, void *state, const char *path, meiro_error *error)
{
    save *game = calloc(1, sizeof *game);
    if (!game) {
        meiro_fail_memory(error);
        return NULL;
    }
    game->schema = schema;
    game->state = state;
    snprintf(game->path, sizeof game->path, "%s", path);
    snprintf(game->stored.kind, sizeof game->stored.kind, "%s", schema->name);
    return game;
}

save *save_new(const save_schema *schema, void *state, const char *title, meiro_error *error)
{
    save *game = allocate(schema, state, "", error);
    if (game)
        need_new_file(game, title);
    return game;
}

const char *save_path(const save *game)
{
    return game->held ? game->path : "";
}

static void close_file(save *game)
{
    blobs_close(&game->file);
    lock_release(game->held);
    game->held = NULL;
}

static void destroy(save *game)
{
    close_file(game);
    free(game);
}

static bool take_lock(save *game, const char *path)
{
    game->file.db.status = lock_take(&game->held, path, &game->file.db.error);
    return db_ok(&game->file.db);
}

/* Loads into a scratch state, so that a failure leaves the caller's as it was. */
static bool read_state(save *game, const meiro_progress *progress)
{
    blobs *file = &game->file;
    fields io = {&file->db, file, progress, game->stored.version, .loading = true};
    bytes blob;
    for (uint32_t i = 0; i < game->stored.state_blobs && blobs_get(file, BLOB_STATE + i, &blob);
         i++)
        field_buffer_append(&io, blob);
    void *state = calloc(1, game->schema->size);
    if (fields_allocated(&io, state) && state) {
        game->schema->describe(&io, state);
        if (db_execute(io.db, "COMMIT"))
            memcpy(game->state, state, game->schema->size);
        else
            game->schema->release(state);
    }
    free(state);
    field_buffer_free(&io);
    return fields_ok(&io);
}

static bool load(save *game, bool peek, const meiro_progress *progress)
{
    blobs *file = &game->file;
    /* Reading many blobs is quicker in one transaction. */
    if (!blobs_open(file, game->path, peek) || !db_execute(&file->db, "BEGIN") ||
        !header_read(file, &game->stored) || !blobs_verify(file, game->stored.total, false))
        return false;
    if (game->stored.finished)
        return db_fail(&file->db, SAVE_FINISHED, "the game is over");
    if (strcmp(game->stored.kind, game->schema->name) != 0)
        return db_fail(&file->db, SAVE_UNAVAILABLE, "the save is of another kind of game");
    if (game->stored.version > game->schema->version)
        return db_fail_newer(&file->db);
    return read_state(game, progress);
}

/* The game goes on as a new one, which gets a file of its own if that ever becomes possible. */
static void load_read_only(save *game, const meiro_progress *progress)
{
    load(game, true, progress);
    blobs_close(&game->file);
    need_new_file(game, game->stored.label.title);
}

static void load_locked(save *game, const meiro_progress *progress)
{
    const bool had_log = folder_has_log(game->path);
    if (load(game, false, progress))
        lock_report_saving(game->held, true);
    else if (!had_log && game->file.db.status != SAVE_IN_USE)
        folder_remove_log(game->path); /* SQLite made an empty one just to read */
}

save_status save_open(save **opened, const char *path, const save_schema *schema, void *state,
                      save_label *label, const meiro_progress *progress, meiro_error *error)
{
    save *game = allocate(schema, state, path, error);
    if (!game)
        return SAVE_UNAVAILABLE;
    if (folder_is_read_only(path) && !lock_held(path))
        load_read_only(game, progress);
    else if (take_lock(game, path))
        load_locked(game, progress);
    const save_status status = game->file.db.status;
    if (status != SAVE_READY) {
        *error = game->file.db.error;
        destroy(game);
        return status;
    }
    game->play_ms = game->stored.label.play_ms;
    *label = game->stored.label;
    *opened = game;
    return status;
}

bool save_peek(const char *path, const save_schema *schema, void *state, meiro_error *error)
{
    if (lock_is_own(path))
        return meiro_fail(error, 0, LOCK_OPEN_HERE);
    save *game = allocate(schema, state, path, error);
    if (!game)
        return false;
    const bool loaded = load(game, true, NULL);
    if (!loaded)
        *error = game->file.db.error;
    destroy(game);
    return loaded;
}

/* A finished game needs only its header. */
static bool write_state(save *game, header *next, const meiro_progress *progress)
{
    if (next->finished)
        return true;
    blobs *file = &game->file;
    fields io = {&file->db, file, progress, game->schema->version, .loading = false};
    io.upgrading = game->stored.version < io.version;
    io.write_all = game->write_all || io.upgrading;
    game->schema->describe(&io, game->state);
    next->state_blobs = 0;
    for (size_t at = 0; at < io.size; at += BLOB_PAGE_SIZE) {
        const size_t size = io.size - at < BLOB_PAGE_SIZE ? io.size - at : BLOB_PAGE_SIZE;
        blobs_put(file, BLOB_STATE + next->state_blobs++, (bytes){io.data + at, size});
    }
    next->version = io.version;
    field_buffer_free(&io);
    return fields_ok(&io);
}

static bool create(save *game, header *next, const meiro_progress *progress)
{
    blobs *file = &game->file;
    if (!folder_save_path(game->path, next->kind, game->title, next->id, &file->db.error) ||
        !folder_make(&file->db.error))
        return db_fail_with_error(&file->db);
    char temporary[PATH_MAX + sizeof FOLDER_TEMPORARY];
    snprintf(temporary, sizeof temporary, "%s" FOLDER_TEMPORARY, game->path);
    const bool written = blobs_create(file, temporary) && write_state(game, next, progress) &&
                         header_write(file, next) && blobs_finish_creating(file);
    blobs_close(file);
    if (written && take_lock(game, temporary)) {
        if (rename(temporary, game->path) != 0) {
            folder_fail(&file->db.error, "cannot make the save", errno);
            db_fail_with_error(&file->db);
        } else if (blobs_open(file, game->path, false)) {
            file->total = next->total;
            return true;
        }
        unlink(game->path);
    }
    unlink(temporary);
    close_file(game);
    return false;
}

/* Whether there is anything new to store, other than play time. */
static bool has_changed(const save *game, const header *next)
{
    const header *old = &game->stored;
    return game->file.total != old->total || next->state_blobs != old->state_blobs ||
           next->version != old->version || next->finished ||
           strncmp(next->label.title, old->label.title, sizeof old->label.title) != 0 ||
           strncmp(next->label.progress, old->label.progress, sizeof old->label.progress) != 0;
}

static bool update(save *game, header *next, const meiro_progress *progress)
{
    if (blobs_begin(&game->file) && write_state(game, next, progress)) {
        if (has_changed(game, next))
            header_write(&game->file, next);
        else
            *next = game->stored;
    }
    game->write_all = !blobs_end(&game->file);
    return !game->write_all;
}

static bool commit(save *game, header next, const meiro_progress *progress, meiro_error *error)
{
    /* Writes to a file that someone has removed would be lost. */
    if (game->held && lock_removed(game->held)) {
        close_file(game);
        need_new_file(game, game->stored.label.title);
        next.id = game->stored.id;
    }
    /* A failed update may have made room in the log, which is worth a second try. */
    const bool done = game->held
                          ? update(game, &next, progress) ||
                                (!game->file.db.error.cancelled && update(game, &next, progress))
                          : create(game, &next, progress);
    game->write_all = !done;
    if (game->held)
        lock_report_saving(game->held, done);
    if (done)
        game->stored = next;
    else
        *error = game->file.db.error;
    return done;
}

bool save_commit(save *game, const save_label *label, const meiro_progress *progress,
                 meiro_error *error)
{
    header next = game->stored;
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
        blobs_begin(&game->file);
        header_write(&game->file, &game->stored);
        blobs_end(&game->file);
    }
    if (game->held)
        lock_hand_over(game->held);
    blobs_checkpoint_and_close(&game->file);
    destroy(game);
}

void save_discard(save *game)
{
    meiro_error ignored;
    if (game->held)
        folder_remove_save(game->path, &ignored);
    destroy(game);
}

bool save_finish(save *game, const score *result, meiro_error *error)
{
    if (!game->finished_at)
        game->finished_at = time(NULL);
    header next = game->stored;
    next.finished = true;
    next.result = *result;
    next.result.date = game->finished_at;
    memcpy(next.result.kind, next.kind, sizeof next.kind);
    /* The save takes the result first, so that a listing can finish the job after a kill. */
    meiro_error ignored;
    if (!game->stored.finished)
        commit(game, next, NULL, &ignored);
    next.result.id = game->stored.id;
    if (!score_db_add(&next.result, error))
        return false;
    save_discard(game);
    return true;
}

bool save_holds_result(const save *game)
{
    return game->stored.finished;
}

bool save_is_taken_over(const save *game)
{
    return game->held && lock_is_wanted(game->held);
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

bool save_abandon(const char *path, meiro_error *error)
{
    lock *held = NULL;
    meiro_error refusal;
    /* One that cannot even be opened can still be removed. */
    if (lock_take(&held, path, &refusal) == SAVE_IN_USE) {
        *error = refusal;
        return false;
    }
    const bool removed = folder_remove_save(path, error);
    lock_release(held);
    return removed;
}
