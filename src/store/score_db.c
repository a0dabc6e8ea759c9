#include "store/score_db.h"

#include "store/field_buffer.h"
#include "store/folder.h"
#include "store/score_row.h"
#include "store/score_schema.h"

#include <errno.h>
#include <stdio.h>

#define FILE_NAME "scores.db"
#define SETTINGS "PRAGMA busy_timeout = 10000; PRAGMA cache_size = -256;" DB_SET_PAGE_SIZE

enum { SQL_SIZE = 256 };

/* Format 1 had a blob of fields for each score, in a table like that of a save. */
static bool read_old_row(sqlite3_stmt *row, score *result)
{
    db status = {0};
    fields io = {.db = &status, .loading = true};
    bytes blob;
    if (!blobs_read_row(row, &blob))
        return false;
    *result = (score){.id = (uint64_t)sqlite3_column_int64(row, 0)};
    field_buffer_append(&io, blob);
    score_describe(&io, result);
    field_buffer_free(&io);
    return db_ok(&status);
}

typedef struct score_table {
    const char *table, *select;
    bool (*read_row)(sqlite3_stmt *row, score *result);
} score_table;

static const score_table new_rows = {"score", score_row_select, score_row_read};
static const score_table old_rows = {"part", BLOBS_SELECT, read_old_row};

/* Appends the scores of one table. Returns how many of its rows are damaged. */
static size_t read_table(db *file, const score_table *which, scores *table)
{
    char sql[SQL_SIZE];
    const size_t count_before = table->count;
    size_t row = 0;
    while (db_ok(file)) {
        snprintf(sql, sizeof sql, "%s LIMIT -1 OFFSET %zu", which->select, row);
        sqlite3_stmt *rows = db_prepare(file, sql);
        for (score result; db_step(file, rows); row++)
            if (which->read_row(rows, &result) && !scores_append(table, &result))
                db_fail(file, SAVE_UNAVAILABLE, "out of memory");
        sqlite3_finalize(rows);
        /* SQLite stops at a row that it cannot decode, but it can still count its way past. */
        snprintf(sql, sizeof sql, "SELECT 1 FROM %s LIMIT 1 OFFSET %zu", which->table, row);
        if (!rows || file->status != SAVE_DAMAGED ||
            !db_query_int(&(db){.handle = file->handle}, sql))
            break;
        file->status = SAVE_READY;
        row++;
    }
    return row - (table->count - count_before);
}

static void insert(db *file, const score *results, size_t count)
{
    sqlite3_stmt *statement = db_prepare(file, score_row_insert);
    for (size_t i = 0; i < count; i++) {
        score_row_bind(statement, &results[i]);
        db_step(file, statement);
        sqlite3_reset(statement);
    }
    sqlite3_finalize(statement);
}

/* Scores that are too damaged to move stay in the old table, which is kept only for them. */
static void migrate(db *file)
{
    scores old = {0};
    const size_t damaged = read_table(file, &old_rows, &old);
    insert(file, old.results, old.count);
    scores_free(&old);
    db_execute(file,
               damaged ? "DELETE FROM part WHERE id IN (SELECT id FROM score)" : "DROP TABLE part");
}

/* Closing rolls back whatever was not committed. Returns whether all went well. */
static bool close_file(db *file, const char *path, meiro_error *error)
{
    db_close(file);
    return db_ok(file) || meiro_fail(error, 0, "%s: %s", path, file->error.cause);
}

bool score_db_add(const score *result, meiro_error *error)
{
    char path[PATH_MAX];
    if (!folder_path(path, FILE_NAME, error) || !folder_make(error))
        return false;
    if (!folder_create_file(path))
        return folder_fail(error, path, errno);
    /* One transaction, so that a kill, a full disk or another process never sees half of it. */
    db file;
    db_open(&file, path, false, SETTINGS "BEGIN IMMEDIATE");
    const int format = db_format(&file, DB_SCORES);
    db_check_structure(&file);
    if (format < DB_FORMAT) {
        db_execute(&file, score_row_create_table);
        db_set_format(&file, DB_SCORES);
    }
    if (format == 1)
        migrate(&file);
    insert(&file, result, 1);
    db_execute(&file, "COMMIT");
    return close_file(&file, path, error);
}

bool score_db_read(scores *table, meiro_error *error)
{
    char path[PATH_MAX];
    meiro_error no_home;
    if (!folder_path(path, FILE_NAME, &no_home) ||
        (stat(path, &(struct stat){0}) != 0 && (errno == ENOENT || errno == ENOTDIR)))
        return true;
    db file;
    db_open(&file, path, false, SETTINGS "BEGIN");
    const int format = db_format(&file, DB_SCORES);
    size_t damaged = format > 1 ? read_table(&file, &new_rows, table) : 0;
    if (format == 1 || db_query_int(&file, "SELECT 1 FROM sqlite_master WHERE name = 'part'"))
        damaged += read_table(&file, &old_rows, table);
    if (damaged > 0) {
        char detail[64];
        snprintf(detail, sizeof detail, "%zu score%s cannot be read", damaged,
                 damaged == 1 ? "" : "s");
        db_fail_damaged(&file, detail);
    }
    db_check_structure(&file);
    return close_file(&file, path, error);
}
