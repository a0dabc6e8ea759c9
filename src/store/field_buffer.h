/*
 * The bytes behind store/fields.h. A field is a name, a zero byte, a four-byte length and a value,
 * which for a group is more fields. Lists and mazes keep their bulk in blobs of their own.
 */
#ifndef MEIRO_STORE_FIELD_BUFFER_H
#define MEIRO_STORE_FIELD_BUFFER_H

#include "store/blobs.h"
#include "store/fields_state.h"

enum { FIELD_GROUP_DEPTH = 8 };

typedef struct field_group {
    size_t start, end; /* the offsets of its fields in the buffer */
    size_t next;       /* where a search begins, since fields are mostly asked for in order */
    uint64_t key;      /* a hash of the names that lead to it */
} field_group;

/* The members down to `write_all` are the caller's to set, and the rest start as zeros. */
struct fields {
    db *db;       /* has the status */
    blobs *blobs; /* needed only by lists and mazes */
    const meiro_progress *progress;
    int version;
    bool loading;
    bool upgrading; /* this is the first commit since an older version was loaded */
    bool write_all; /* the file may lack what lists and mazes believe to be stored */
    uint8_t *data;
    size_t size, capacity;
    field_group groups[FIELD_GROUP_DEPTH];
    size_t depth;
};

/* Adds stored bytes to the buffer, before loading from it. */
void field_buffer_append(fields *io, bytes more);
void field_buffer_free(fields *io);

/* While saving, adds a field to the current group. */
void field_buffer_put(fields *io, const char *name, bytes value);

/* While loading, gets a field that the current group must have. */
bool field_buffer_get(fields *io, const char *name, bytes *value);

/* The id of blob `number` of those that the current group keeps under `name`. */
int64_t field_blob_id(const fields *io, const char *name, uint32_t number);

/* Reports progress now and then, in a loop over blobs. Returns fields_ok. */
bool field_report_progress(fields *io, size_t blobs_done, size_t blob_count);

#endif
