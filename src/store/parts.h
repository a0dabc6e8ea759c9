/*
 * A database of numbered strings of bytes, each with a checksum: all that the store asks of SQLite.
 * The first failure sticks, in `status` and `error`, and makes later calls do nothing.
 */
#ifndef MEIRO_STORE_PARTS_H
#define MEIRO_STORE_PARTS_H

#include "core/error.h"
#include "store/bytes.h"
#include "store/status.h"

#include <sqlite3.h>

/* The first version. A later release that reads differently must raise it. */
enum { PARTS_FORMAT = 1 };

#define PARTS_NEWER "the file was written by a newer meiro"

/* A part of this size fits one page, and so one write. */
enum { PARTS_PAGE = 2048, PARTS_SMALL = PARTS_PAGE - 128 };

/* The one part that `total` leaves out, and so can hold it. */
enum { PARTS_HEAD = 0 };

/* How many parts go by between two reports of progress. */
enum { PARTS_PER_REPORT = 512 };

typedef enum parts_use {
    PARTS_DRAFT, /* an empty file that will be a save; it is thrown away if anything fails */
    PARTS_PLAY,  /* a save whose lock the caller has */
    PARTS_PEEK,  /* a save that is only read, under no lock */
    PARTS_SCORES /* shared by processes in turn: this begins a transaction */
} parts_use;

typedef struct parts {
    sqlite3 *db;
    sqlite3_stmt *get, *put, *begin, *commit;
    uint64_t total; /* of the checksums: it shows a part that is missing or stale */
    int64_t file_size;
    save_status status;
    meiro_error error;
} parts;

/* Opens a file that exists, and checks that it is of this format. Close it in any case. */
bool parts_open(parts *file, const char *path, parts_use use);

/* Leaves the files as they are, and the status too. Takes one that is closed or all zeros. */
void parts_close(parts *file);

/* The same, but first folds a save's log into it, if there is room. */
void parts_close_tidily(parts *file);

static inline bool parts_ok(const parts *file)
{
    return file->status == SAVE_READY;
}

/* These return false. parts_stop takes over from a call that has just set the file's `error`. */
bool parts_fail(parts *file, save_status status, const char *cause);
bool parts_damaged(parts *file, const char *what);
bool parts_stop(parts *file);

bool parts_begin(parts *file);
bool parts_commit(parts *file);

/* Undoes a transaction that failed, clears the failure and frees what room it can. */
void parts_recover(parts *file, uint64_t total_before);

/* Commits a draft, and makes it a save that is safely on the disk. */
bool parts_seal(parts *file);

/* The part, which must exist. It lasts until the next call. */
bool parts_get(parts *file, int64_t id, bytes *part);

/* Writes the part unless it is there already. Returns whether it wrote. */
bool parts_put(parts *file, int64_t id, const void *data, size_t size);

/* Removes the parts from `first` to `last`. */
void parts_drop(parts *file, int64_t first, int64_t last);

/* Checks the whole file and sets `total`, passing each part to `visit` if that is not NULL. */
bool parts_scan(parts *file, void (*visit)(void *context, bytes part), void *context,
                const meiro_progress *progress);

#endif
