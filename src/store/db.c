#include "store/db.h"

#include "store/folder.h"

#include <errno.h>
#include <stdio.h>

enum { SMALLEST_DATABASE = 512, SQL_SIZE = 96 };

bool db_fail_with_error(db *file)
{
    file->status = SAVE_UNAVAILABLE;
    return false;
}

bool db_fail(db *file, save_status status, const char *cause)
{
    if (db_ok(file)) {
        file->status = status;
        meiro_fail(&file->error, 0, "%s", cause);
    }
    return false;
}

bool db_fail_damaged(db *file, const char *detail)
{
    char cause[sizeof file->error.cause];
    snprintf(cause, sizeof cause, "the file is damaged (%s)", detail);
    return db_fail(file, SAVE_DAMAGED, cause);
}

bool db_fail_newer(db *file)
{
    return db_fail(file, SAVE_NEWER, "the file was written by a newer meiro");
}

/* This uses errno because sqlite3_system_errno is not set by a failed COMMIT. */
static bool fail_system(db *file)
{
    folder_fail(&file->error, "cannot use the file", errno ? errno : EIO);
    return db_fail_with_error(file);
}

/* Whether to go on with a call to SQLite. Clears errno, so that an old error is never blamed. */
static bool may_call(const db *file)
{
    errno = 0;
    return db_ok(file);
}

/* Records the failure if SQLite's `result` is one. */
static bool check(db *file, int result)
{
    switch (result) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return true;
    case SQLITE_BUSY:
        return db_fail(file, SAVE_IN_USE, "the file is in use by another program");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: /* the statements are fixed, so the table is not what they expect */
        return db_fail_damaged(file, "cut short or overwritten");
    case SQLITE_FULL:
        return db_fail(file, SAVE_UNAVAILABLE, "the disk is full");
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        /* Reading past the end of a file is no error to the system, so errno says nothing. */
        if (sqlite3_extended_errcode(file->handle) == SQLITE_IOERR_SHORT_READ)
            return db_fail_damaged(file, "cut short");
        return fail_system(file);
    default:
        return db_fail(file, SAVE_UNAVAILABLE, sqlite3_errstr(result));
    }
}

bool db_execute(db *file, const char *sql)
{
    return may_call(file) && check(file, sqlite3_exec(file->handle, sql, NULL, NULL, NULL));
}

sqlite3_stmt *db_prepare(db *file, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    if (may_call(file))
        check(file, sqlite3_prepare_v2(file->handle, sql, -1, &statement, NULL));
    return statement;
}

bool db_step(db *file, sqlite3_stmt *statement)
{
    if (!may_call(file))
        return false;
    const int result = sqlite3_step(statement);
    return check(file, result) && result == SQLITE_ROW;
}

int db_query_int(db *file, const char *sql)
{
    sqlite3_stmt *query = db_prepare(file, sql);
    const int value = db_step(file, query) ? sqlite3_column_int(query, 0) : 0;
    sqlite3_finalize(query);
    return value;
}

/* SQLite takes the options for this only in a URI. An immutable file's log would not be read. */
static int open_to_peek(db *file, const char *path)
{
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendall(text, "file:");
    for (const char *at = path; *at; at++)
        sqlite3_str_appendf(text, "%%%02x", (unsigned char)*at);
    sqlite3_str_appendall(text, folder_has_log(path) ? "?vfs=unix-none" : "?immutable=1");
    char *uri = sqlite3_str_finish(text);
    const int result =
        uri ? sqlite3_open_v2(uri, &file->handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL)
            : SQLITE_NOMEM;
    sqlite3_free(uri);
    return result;
}

bool db_open(db *file, const char *path, bool peek, const char *settings)
{
    *file = (db){0};
    struct stat details;
    if (stat(path, &details) != 0)
        return fail_system(file);
    /* SQLite would take so short a file for a new database, and delete the log beside it. */
    if (!S_ISREG(details.st_mode) ||
        (details.st_size < SMALLEST_DATABASE && (details.st_size > 0 || folder_has_log(path))))
        return db_fail_damaged(file, "cut short");
    /* Only one thread uses a connection, so it needs no mutex. */
    if (!check(file, peek ? open_to_peek(file, path)
                          : sqlite3_open_v2(path, &file->handle,
                                            SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL)))
        return false;
    sqlite3_db_config(file->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    return db_execute(file, settings);
}

void db_close(db *file)
{
    sqlite3_close(file->handle);
    file->handle = NULL;
}

int db_format(db *file, db_type type)
{
    /* The size is taken after this first read, which undoes any write that a kill cut short. */
    const int format = db_query_int(file, "PRAGMA user_version");
    if (!db_ok(file))
        return 0;
    const char *path = sqlite3_db_filename(file->handle, "main");
    struct stat details;
    if (stat(path, &details) != 0)
        return fail_system(file);
    if (details.st_size == 0)
        return 0;
    if (db_query_int(file, "PRAGMA application_id") != (int)type || format < 1)
        db_fail_damaged(file, "not one of meiro's");
    if (format > DB_FORMAT)
        db_fail_newer(file);
    /* SQLite would pad a partial page with zeros. One left by a failed write is whole in the log.
     */
    if (details.st_size % DB_PAGE_SIZE != 0 && !folder_has_log(path))
        db_fail_damaged(file, "cut short");
    return format;
}

bool db_set_format(db *file, db_type type)
{
    char sql[SQL_SIZE];
    snprintf(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d", (int)type,
             DB_FORMAT);
    return db_execute(file, sql);
}

bool db_check_structure(db *file)
{
    sqlite3_stmt *query = db_prepare(file, "PRAGMA quick_check(1)");
    if (db_step(file, query) && sqlite3_stricmp((const char *)sqlite3_column_text(query, 0), "ok"))
        db_fail_damaged(file, "overwritten");
    sqlite3_finalize(query);
    return db_ok(file);
}
