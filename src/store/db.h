/*
 * A connection to one of meiro's SQLite files. The first failure is kept in `status` and `error`,
 * and makes later calls do nothing, so a run of calls needs only one check at its end.
 */
#ifndef MEIRO_STORE_DB_H
#define MEIRO_STORE_DB_H

#include "core/error.h"
#include "store/status.h"

#include <sqlite3.h>

/* Small pages make a commit cheap, since SQLite logs whole pages. */
enum { DB_PAGE_SIZE = 2048 };
#define DB_SET_PAGE_SIZE "PRAGMA page_size = 2048;"

/* The layout of the tables, which is SQLite's user_version. Release 1.0.0 wrote format 1. */
enum { DB_FORMAT = 2 };

/* SQLite's application ids for the two sorts of file: "meir" and "meis". */
typedef enum db_type { DB_SAVE = 0x6d656972, DB_SCORES = 0x6d656973 } db_type;

typedef struct db {
    sqlite3 *handle;
    save_status status;
    meiro_error error;
} db;

/*
 * Opens a file that exists and runs the statements in `settings`. With `peek`, SQLite only reads:
 * it takes no lock, and leaves the file and its log alone. Call db_close even if this fails.
 */
bool db_open(db *file, const char *path, bool peek, const char *settings);

/* Closes the file, if it is open, and keeps the status. Finalize its statements first. */
void db_close(db *file);

/* The format of the open file, or 0 if it is empty. Fails if it is foreign, newer or cut short. */
int db_format(db *file, db_type type);

/* Marks the file as being of that type, in DB_FORMAT. */
bool db_set_format(db *file, db_type type);

/* Has SQLite check its own structures, since a write to damaged ones would spread the damage. */
bool db_check_structure(db *file);

bool db_execute(db *file, const char *sql);

/* NULL on failure, which SQLite's functions for binding, resetting and finalizing accept. */
sqlite3_stmt *db_prepare(db *file, const char *sql);

/* Runs a statement up to its next row. Returns whether there is one. */
bool db_step(db *file, sqlite3_stmt *statement);

/* The first value that a query gives, or 0. */
int db_query_int(db *file, const char *sql);

static inline bool db_ok(const db *file)
{
    return file->status == SAVE_READY;
}

/* These record a failure, unless there is one already, and return false. */
bool db_fail(db *file, save_status status, const char *cause);
bool db_fail_damaged(db *file, const char *detail);
bool db_fail_newer(db *file);

/* Records a failure whose cause the caller has just put in file->error. Returns false. */
bool db_fail_with_error(db *file);

#endif
