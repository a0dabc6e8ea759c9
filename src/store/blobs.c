#include "store/blobs.h"

#include "store/folder.h"

#include <errno.h>
#include <string.h>

enum { COLUMN_ID, COLUMN_SUM, COLUMN_BYTES };

/* Exclusive locking comes first, or the log would need shared memory, which network homes lack. */
#define SETTINGS "PRAGMA locking_mode = EXCLUSIVE; PRAGMA cell_size_check = ON;"
#define SMALL_CACHE "PRAGMA cache_size = -256;"

bool blobs_open(blobs *file, const char *path, bool peek)
{
    *file = (blobs){0};
    db_open(&file->db, path, peek, SETTINGS "PRAGMA synchronous = NORMAL;" SMALL_CACHE);
    const int format = db_format(&file->db, DB_SAVE);
    file->old_format = format < DB_FORMAT;
    return format > 0 ? db_ok(&file->db) : db_fail_damaged(&file->db, "cut short");
}

bool blobs_create(blobs *file, const char *path)
{
    *file = (blobs){0};
    if (!folder_create_file(path)) {
        folder_fail(&file->db.error, "cannot make the save", errno);
        return db_fail_with_error(&file->db);
    }
    return db_open(&file->db, path, false,
                   SETTINGS DB_SET_PAGE_SIZE
                   "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;" SMALL_CACHE
                   "BEGIN; CREATE TABLE part(id INTEGER PRIMARY KEY, sum INTEGER, bytes BLOB)") &&
           db_set_format(&file->db, DB_SAVE);
}

bool blobs_finish_creating(blobs *file)
{
    sqlite3_reset(file->get);
    /* The change of mode is a transaction, whose one sync covers the whole file. */
    return db_execute(&file->db, "COMMIT; PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL");
}

void blobs_close(blobs *file)
{
    sqlite3_finalize(file->get);
    sqlite3_finalize(file->put);
    file->get = file->put = NULL;
    db_close(&file->db);
}

void blobs_checkpoint_and_close(blobs *file)
{
    if (file->db.handle)
        sqlite3_db_config(file->db.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    blobs_close(file);
}

bool blobs_begin(blobs *file)
{
    sqlite3_reset(file->get);
    file->db.status = SAVE_READY;
    file->total_at_begin = file->total;
    return db_execute(&file->db, "BEGIN") &&
           (!file->old_format || db_set_format(&file->db, DB_SAVE));
}

bool blobs_end(blobs *file)
{
    sqlite3_reset(file->get);
    if (db_execute(&file->db, "COMMIT")) {
        file->old_format = false;
        return true;
    }
    /* SQLite may have rolled back already. A checkpoint, if it succeeds, frees room in the log. */
    sqlite3_exec(file->db.handle, "ROLLBACK", NULL, NULL, NULL);
    sqlite3_wal_checkpoint(file->db.handle, NULL);
    file->total = file->total_at_begin;
    return false;
}

static uint64_t sum_of(sqlite3_stmt *row)
{
    return (uint64_t)sqlite3_column_int64(row, COLUMN_SUM);
}

static bytes bytes_of(sqlite3_stmt *row)
{
    const uint8_t *data = sqlite3_column_blob(row, COLUMN_BYTES);
    return (bytes){data, (size_t)sqlite3_column_bytes(row, COLUMN_BYTES)};
}

bool blobs_read_row(sqlite3_stmt *row, bytes *blob)
{
    const uint64_t id = (uint64_t)sqlite3_column_int64(row, COLUMN_ID);
    *blob = bytes_of(row);
    return blob->data && bytes_sum(id, blob->data, blob->size) == sum_of(row);
}

static bool read_row_or_fail(blobs *file, sqlite3_stmt *row, bytes *blob)
{
    return blobs_read_row(row, blob) || db_fail_damaged(&file->db, "a checksum is wrong");
}

/* Rewinds a statement, which is prepared at its first use, and binds `id` to it. */
static void start(blobs *file, sqlite3_stmt **statement, const char *sql, int64_t id)
{
    sqlite3_reset(file->get);
    sqlite3_reset(file->put);
    if (!*statement)
        *statement = db_prepare(&file->db, sql);
    sqlite3_bind_int64(*statement, 1 + COLUMN_ID, id);
}

/* Whether the blob exists. If so, file->get is on its row. */
static bool find(blobs *file, int64_t id)
{
    start(file, &file->get, BLOBS_SELECT " WHERE id = ?", id);
    return db_step(&file->db, file->get);
}

bool blobs_get(blobs *file, int64_t id, bytes *blob)
{
    return find(file, id) ? read_row_or_fail(file, file->get, blob)
                          : db_fail_damaged(&file->db, "a part is missing");
}

bool blobs_put(blobs *file, int64_t id, bytes blob)
{
    uint64_t old_sum = 0;
    if (find(file, id)) {
        const bytes old = bytes_of(file->get);
        if (old.data && old.size == blob.size && memcmp(old.data, blob.data, blob.size) == 0)
            return false;
        old_sum = sum_of(file->get);
    }
    const uint64_t sum = bytes_sum((uint64_t)id, blob.data, blob.size);
    if (id != BLOB_HEADER)
        file->total += sum - old_sum;
    start(file, &file->put, "REPLACE INTO part VALUES(?, ?, ?)", id);
    sqlite3_bind_int64(file->put, 1 + COLUMN_SUM, (int64_t)sum);
    sqlite3_bind_blob64(file->put, 1 + COLUMN_BYTES, blob.data, blob.size, SQLITE_STATIC);
    db_step(&file->db, file->put);
    return db_ok(&file->db);
}

bool blobs_verify(blobs *file, uint64_t total, bool each_blob)
{
    sqlite3_stmt *rows =
        db_prepare(&file->db, each_blob ? BLOBS_SELECT : "SELECT id, sum FROM part");
    bytes blob;
    file->total = 0;
    while (db_step(&file->db, rows) && (!each_blob || read_row_or_fail(file, rows, &blob)))
        if (sqlite3_column_int64(rows, COLUMN_ID) != BLOB_HEADER)
            file->total += sum_of(rows);
    sqlite3_finalize(rows);
    return db_check_structure(&file->db) &&
           (file->total == total || db_fail_damaged(&file->db, "a part is missing or stale"));
}
