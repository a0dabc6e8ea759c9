/*
 * The engine's side of store/fields.h. A record is a run of fields, each a name, a zero byte, a
 * four-byte length and a value, which may be a record. Lists and mazes keep their bulk in parts of
 * their own, numbered after a hash of their names.
 */
#ifndef MEIRO_STORE_RECORD_H
#define MEIRO_STORE_RECORD_H

#include "store/fields.h"
#include "store/parts.h"

enum { RECORD_DEPTH = 8 };

typedef struct record_scope {
    size_t start, end; /* of its fields */
    size_t next;       /* where a search begins: fields are mostly asked for in their order */
    uint64_t key;      /* a hash of the names that lead to it */
} record_scope;

/* Starts as (fields){.file = ...}. Failures are those of the file. */
struct fields {
    parts *file;
    const meiro_progress *progress;
    int version;
    bool loading;
    bool doubtful; /* a commit failed, so lists are wrong about what is stored */
    uint8_t *data;
    size_t size, capacity;
    record_scope scopes[RECORD_DEPTH];
    size_t depth;
};

/* Begins an empty record: one to describe into, or one to fill by record_feed and then load. */
void record_start(fields *io, bool loading);
void record_feed(fields *io, bytes more);
void record_free(fields *io);

/* While saving, adds a field and returns the room for its value, or NULL. */
uint8_t *record_add(fields *io, const char *name, size_t size);

/* While loading, the value of a field that must exist. */
bool record_find(fields *io, const char *name, bytes *value);

/* The id of part `number` of what the current record keeps under `name`. It is above 2^32. */
int64_t record_part(const fields *io, const char *name, uint32_t number);

/* Reports progress when `done`, a count of parts, calls for it. Returns fields_ok. */
bool record_report(fields *io, size_t done, size_t total);

#endif
