/* The part of store/fields.h that stores no value: the direction, failure, and groups. */
#ifndef MEIRO_STORE_FIELDS_STATE_H
#define MEIRO_STORE_FIELDS_STATE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct fields fields;

bool fields_loading(const fields *io);
bool fields_ok(const fields *io);

/*
 * The version of the save being loaded, which is never above the schema's; while saving, the
 * schema's. An upgrade step is a branch on it in `describe`, which reads the old fields or sets a
 * default. The first commit after an upgrade writes lists and mazes afresh, so it may change them.
 */
int fields_version(const fields *io);

/* Fails, blaming `name`, unless the condition holds. Returns fields_ok. */
bool fields_check(fields *io, const char *name, bool condition);

/* Fails if `memory`, which the caller allocated, is NULL. Returns fields_ok. */
bool fields_allocated(fields *io, const void *memory);

/* False only while loading a save without that field: the place for a newer field's default. */
bool fields_has(fields *io, const char *name);

/*
 * The fields up to fields_leave belong to group `index` of that name. Groups nest, six deep.
 * For repeated ones, describe their count with fields_int and then enter each in turn.
 */
void fields_enter(fields *io, const char *name, size_t index);
void fields_leave(fields *io);

#endif
