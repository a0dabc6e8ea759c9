/*
 * The one table of a save: numbered strings of bytes. SQLite does the transactions and the recovery
 * after a kill, but it does not check contents. So each blob has a checksum, which detects changed
 * bytes. The header holds the total of those checksums, which detects a mix of blobs from different
 * moves, such as a log left over from another copy of the save would give.
 */
#ifndef MEIRO_STORE_BLOBS_H
#define MEIRO_STORE_BLOBS_H

#include "store/bytes.h"
#include "store/db.h"

/* Lists and mazes have blobs of their own, with ids above 2^32. */
enum { BLOB_HEADER = 0, BLOB_STATE = 1 };

/*
 * A blob of this size fits in a page. SQLite rewrites all the pages of a longer one, so a game's
 * state is cut into blobs of this size, and a move writes only those that it changes.
 */
enum { BLOB_PAGE_SIZE = DB_PAGE_SIZE - 128 };

/* A query for whole rows, as blobs_read_row takes them. */
#define BLOBS_SELECT "SELECT id, sum, bytes FROM part"

typedef struct blobs {
    db db; /* has the status of all calls */
    sqlite3_stmt *get, *put;
    uint64_t total; /* of the checksums of all but BLOB_HEADER */
    uint64_t total_at_begin;
    bool old_format;
} blobs;

/* Opens a save that the caller has locked, or else to peek at. Close it even if this fails. */
bool blobs_open(blobs *file, const char *path, bool peek);

/* Makes a new file and begins to fill it, with no log: if anything fails, remove the file. */
bool blobs_create(blobs *file, const char *path);

/* Commits what blobs_create began, and syncs the file. */
bool blobs_finish_creating(blobs *file);

/* Leaves the file and its log as they are. Takes one that is closed or all zeros. */
void blobs_close(blobs *file);

/* Like blobs_close, but first moves the log's contents into the file, if there is room. */
void blobs_checkpoint_and_close(blobs *file);

/* blobs_end commits, unless anything failed since blobs_begin: then it rolls back, and fails. */
bool blobs_begin(blobs *file);
bool blobs_end(blobs *file);

/* Gets a blob that must exist, and checks it. The bytes last until the next call. */
bool blobs_get(blobs *file, int64_t id, bytes *blob);

/* Writes a blob unless the file has the same already. Returns whether it wrote. */
bool blobs_put(blobs *file, int64_t id, bytes blob);

/* Checks the file's structure and that its checksums add up to `total`, and if asked, each blob. */
bool blobs_verify(blobs *file, uint64_t total, bool each_blob);

/* Gets the blob of a row of BLOBS_SELECT. False if its checksum is wrong. */
bool blobs_read_row(sqlite3_stmt *row, bytes *blob);

#endif
