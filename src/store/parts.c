#include "store/parts.h"

#include "store/folder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* SQLite's application ids: "meir" and "meis". */
enum { SAVE_APPLICATION = 0x6d656972, SCORES_APPLICATION = 0x6d656973 };

_Static_assert(PARTS_PAGE == 2048, "the settings below name the size of a page");

enum { SMALLEST_DATABASE = 512 };

#define COMMON "PRAGMA page_size = 2048; PRAGMA cell_size_check = ON; PRAGMA cache_size = -256;"

/* Exclusive locking comes first, or the log would need shared memory, which network homes lack. */
static const char *const settings[] = {
    [PARTS_DRAFT] = "PRAGMA locking_mode = EXCLUSIVE;"
                    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;" COMMON "BEGIN",
    [PARTS_PLAY] = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = NORMAL;" COMMON,
    [PARTS_PEEK] = "PRAGMA locking_mode = EXCLUSIVE;" COMMON,
    [PARTS_SCORES] = "PRAGMA busy_timeout = 10000;" COMMON "BEGIN IMMEDIATE",
};

bool parts_stop(parts *file)
{
    file->status = SAVE_UNAVAILABLE;
    return false;
}

bool parts_fail(parts *file, save_status status, const char *cause)
{
    if (parts_ok(file)) {
        file->status = status;
        meiro_fail(&file->error, 0, "%s", cause);
    }
    return false;
}

bool parts_damaged(parts *file, const char *what)
{
    char cause[sizeof file->error.cause];
    snprintf(cause, sizeof cause, "the file is damaged (%s)", what);
    return parts_fail(file, SAVE_DAMAGED, cause);
}

/* sqlite3_system_errno is only a copy of errno, and one that a failed COMMIT does not make. */
static bool fail_system(parts *file)
{
    folder_fail(&file->error, "cannot use the file", errno ? errno : EIO);
    return parts_stop(file);
}

/* Whether SQLite's `result` is a success, and all before it was. */
static bool check(parts *file, int result)
{
    if (!parts_ok(file) || result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return parts_ok(file);
    switch (result) {
    case SQLITE_BUSY:
        return parts_fail(file, SAVE_IN_USE, "the file is in use by another program");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: /* the statements are fixed, so the table is not what they expect */
        return parts_damaged(file, "cut short or overwritten");
    case SQLITE_FULL:
        return parts_fail(file, SAVE_UNAVAILABLE, "the disk is full");
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        return fail_system(file);
    default:
        return parts_fail(file, SAVE_UNAVAILABLE, sqlite3_errstr(result));
    }
}

static bool execute(parts *file, const char *sql)
{
    return parts_ok(file) && check(file, sqlite3_exec(file->db, sql, NULL, NULL, NULL));
}

/* Rewinds a statement, preparing it the first time. */
static bool ready(parts *file, sqlite3_stmt **statement, const char *sql)
{
    sqlite3_reset(file->get);
    sqlite3_reset(*statement);
    return parts_ok(file) &&
           (*statement || check(file, sqlite3_prepare_v2(file->db, sql, -1, statement, NULL)));
}

/* Returns whether there is a row. */
static bool step(parts *file, sqlite3_stmt *statement)
{
    if (!parts_ok(file))
        return false;
    const int result = sqlite3_step(statement);
    return check(file, result) && result == SQLITE_ROW;
}

static int ask(parts *file, const char *sql)
{
    sqlite3_stmt *query = NULL;
    const int answer =
        ready(file, &query, sql) && step(file, query) ? sqlite3_column_int(query, 0) : 0;
    sqlite3_finalize(query);
    return answer;
}

/* SQLite's flags for reading a file without touching it, its log or its locks, come in a URI. */
static int open_to_peek(parts *file, const char *path, bool logged)
{
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendall(text, "file:");
    for (const char *at = path; *at; at++)
        sqlite3_str_appendf(text, "%%%02x", (unsigned char)*at);
    sqlite3_str_appendall(text, logged ? "?vfs=unix-none" : "?immutable=1");
    char *uri = sqlite3_str_finish(text);
    const int result =
        uri ? sqlite3_open_v2(uri, &file->db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL)
            : SQLITE_NOMEM;
    sqlite3_free(uri);
    return result;
}

static bool format(parts *file, int application)
{
    char sql[256];
    snprintf(sql, sizeof sql,
             "PRAGMA application_id = %d; PRAGMA user_version = %d;"
             "CREATE TABLE part(id INTEGER PRIMARY KEY, sum INTEGER, bytes BLOB)",
             application, PARTS_FORMAT);
    return execute(file, sql);
}

static bool check_format(parts *file, parts_use use)
{
    const int application = use == PARTS_SCORES ? SCORES_APPLICATION : SAVE_APPLICATION;
    if (file->file_size == 0)
        return format(file, application);
    const int version = ask(file, "PRAGMA user_version");
    if (ask(file, "PRAGMA application_id") != application || version < 1)
        return parts_damaged(file, "not one of meiro's");
    return version == PARTS_FORMAT || parts_fail(file, SAVE_NEWER, PARTS_NEWER);
}

/* SQLite would take a stump for a new database, and delete the log beside it. */
static bool measure(parts *file, const char *path, parts_use use)
{
    struct stat details;
    if (stat(path, &details) != 0)
        return fail_system(file);
    file->file_size = details.st_size;
    const bool blank = details.st_size == 0 && (use == PARTS_DRAFT || use == PARTS_SCORES);
    return (S_ISREG(details.st_mode) && (details.st_size >= SMALLEST_DATABASE || blank)) ||
           parts_damaged(file, "cut short");
}

bool parts_open(parts *file, const char *path, parts_use use)
{
    *file = (parts){0};
    struct stat log;
    const bool logged = folder_stat_log(path, &log);
    if (!measure(file, path, use) ||
        !check(file, use == PARTS_PEEK
                         ? open_to_peek(file, path, logged)
                         : sqlite3_open_v2(path, &file->db, SQLITE_OPEN_READWRITE, NULL)))
        return false;
    sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    /* The scores' size is certain only once they are locked, and a killed write is undone. */
    if (!execute(file, settings[use]) || (use == PARTS_SCORES && !measure(file, path, use)) ||
        !check_format(file, use))
        return false;
    /* SQLite fills out a last page with zeros. One left by a failed write is whole in the log. */
    return logged || file->file_size % PARTS_PAGE == 0 || parts_damaged(file, "cut short");
}

void parts_close(parts *file)
{
    sqlite3_finalize(file->get);
    sqlite3_finalize(file->put);
    sqlite3_finalize(file->begin);
    sqlite3_finalize(file->commit);
    sqlite3_close(file->db);
    *file = (parts){.total = file->total, .status = file->status, .error = file->error};
}

void parts_close_tidily(parts *file)
{
    if (file->db)
        sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    parts_close(file);
}

bool parts_begin(parts *file)
{
    if (ready(file, &file->begin, "BEGIN"))
        step(file, file->begin);
    return parts_ok(file);
}

bool parts_commit(parts *file)
{
    if (ready(file, &file->commit, "COMMIT"))
        step(file, file->commit);
    return parts_ok(file);
}

void parts_recover(parts *file, uint64_t total_before)
{
    sqlite3_reset(file->get);
    /* Either may fail: SQLite may have rolled back already, and there may be no room at all. */
    sqlite3_exec(file->db, "ROLLBACK", NULL, NULL, NULL);
    sqlite3_wal_checkpoint(file->db, NULL);
    file->total = total_before;
    file->status = SAVE_READY;
}

bool parts_seal(parts *file)
{
    /* The change of mode is a transaction, whose one sync covers the whole file. */
    return parts_commit(file) &&
           execute(file, "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL");
}

/* A row's columns are always its id, its checksum and its bytes. */
#define SELECT_PARTS "SELECT id, sum, bytes FROM part"

static uint64_t row_share(sqlite3_stmt *row)
{
    return sqlite3_column_int64(row, 0) == PARTS_HEAD ? 0 : (uint64_t)sqlite3_column_int64(row, 1);
}

static bool row_read(parts *file, sqlite3_stmt *row, bytes *part)
{
    part->data = sqlite3_column_blob(row, 2);
    part->size = (size_t)sqlite3_column_bytes(row, 2);
    const uint64_t sum = bytes_sum((uint64_t)sqlite3_column_int64(row, 0), part->data, part->size);
    return (part->data && sum == (uint64_t)sqlite3_column_int64(row, 1)) ||
           parts_damaged(file, "a checksum is wrong");
}

static bool find(parts *file, int64_t id)
{
    if (!ready(file, &file->get, SELECT_PARTS " WHERE id = ?"))
        return false;
    sqlite3_bind_int64(file->get, 1, id);
    return step(file, file->get);
}

bool parts_get(parts *file, int64_t id, bytes *part)
{
    return find(file, id) ? row_read(file, file->get, part)
                          : parts_damaged(file, "a part is missing");
}

bool parts_put(parts *file, int64_t id, const void *data, size_t size)
{
    const uint64_t sum = bytes_sum((uint64_t)id, data, size);
    if (find(file, id)) {
        if ((uint64_t)sqlite3_column_int64(file->get, 1) == sum)
            return false;
        file->total -= row_share(file->get);
    }
    if (!ready(file, &file->put, "REPLACE INTO part VALUES(?, ?, ?)"))
        return false;
    file->total += id == PARTS_HEAD ? 0 : sum;
    sqlite3_bind_int64(file->put, 1, id);
    sqlite3_bind_int64(file->put, 2, (int64_t)sum);
    sqlite3_bind_blob64(file->put, 3, data, size, SQLITE_STATIC);
    step(file, file->put);
    return parts_ok(file);
}

void parts_drop(parts *file, int64_t first, int64_t last)
{
    sqlite3_stmt *rows = NULL;
    if (ready(file, &rows, "DELETE FROM part WHERE id BETWEEN ? AND ? RETURNING id, sum")) {
        sqlite3_bind_int64(rows, 1, first);
        sqlite3_bind_int64(rows, 2, last);
        while (step(file, rows))
            file->total -= row_share(rows);
    }
    sqlite3_finalize(rows);
}

bool parts_scan(parts *file, void (*visit)(void *context, bytes part), void *context,
                const meiro_progress *progress)
{
    sqlite3_stmt *rows = NULL;
    uint64_t count = 0, done = 0;
    bytes part;
    file->total = 0;
    ready(file, &rows, SELECT_PARTS);
    while (step(file, rows) && row_read(file, rows, &part)) {
        file->total += row_share(rows);
        done += part.size;
        if (visit)
            visit(context, part);
        const uint64_t size = (uint64_t)file->file_size;
        if (++count % PARTS_PER_REPORT == 0 && parts_ok(file) &&
            !meiro_progress_report(progress, "checking", done < size ? done : size, size,
                                   &file->error))
            parts_stop(file);
    }
    sqlite3_finalize(rows);
    /* Damage to SQLite's own records would otherwise show only once it had spoiled a write. */
    return ask(file, "SELECT quick_check = 'ok' FROM pragma_quick_check") ||
           parts_damaged(file, "overwritten");
}
