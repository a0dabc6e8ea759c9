/*
 * How a kind of game describes its state. One function serves saving and loading: each call below
 * either stores a value under a name, or yields the one stored. store/walk_schema.c is an
 * example.
 *
 * The first failure sticks, and later calls do nothing. While loading they then yield the least
 * value allowed and leave pointers NULL, so ask fields_ok before following one. Names are part of
 * the format: each is unique in its group, and never changes.
 */
#ifndef MEIRO_STORE_FIELDS_H
#define MEIRO_STORE_FIELDS_H

#include "game/known_map.h"
#include "game/list.h"
#include "game/pose.h"

typedef struct fields fields;

typedef struct save_schema {
    const char *name; /* a word in lower-case letters */
    size_t size;      /* of the state, which loading moves: it must not point into itself */
    void (*describe)(fields *io, void *state); /* loading starts from all zeros */
    void (*release)(void *state);              /* also takes one that was half loaded */
    int version; /* from 1; raise it with each change to what `describe` stores */
} save_schema;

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

/* These return the value to keep: `hero->health = (int)fields_int(io, "health", hero->health...` */
int64_t fields_int(fields *io, const char *name, int64_t value, int64_t least, int64_t most);
uint64_t fields_bits(fields *io, const char *name, uint64_t value);
bool fields_bool(fields *io, const char *name, bool value);

/* A value below `count`, stored as the name that `name_of` gives it. */
size_t fields_enum(fields *io, const char *name, size_t value, const char *(*name_of)(size_t),
                   size_t count);

/* A string in a buffer of `size` bytes. */
void fields_text(fields *io, const char *name, char *text, size_t size);

/*
 * The fields up to fields_leave belong to group `index` of that name. Groups nest, six deep.
 * For repeated ones, describe their count with fields_int and then enter each in turn.
 */
void fields_enter(fields *io, const char *name, size_t index);
void fields_leave(fields *io);

/* A commit writes only the items past `stored`. The caller checks the items that are loaded. */
void fields_list(fields *io, const char *name, list *numbers);

/*
 * A maze that may change or be resized; only the chunks that did are written. With `touched` NULL
 * they are found by reading the whole maze. Otherwise it lists the cells whose walls or mark
 * changed (either side of a wall will do; MEIRO_NO_CELL means all), and a commit empties it.
 */
void fields_maze(fields *io, const char *name, meiro_maze **maze, list *touched);

/* A maze that never changes, and is written once. */
void fields_fixed_maze(fields *io, const char *name, meiro_maze **maze);

/* For these two, `maze` must have been described already. It is NULL if that failed. */
void fields_pose(fields *io, const char *name, pose *where, const meiro_maze *maze);
void fields_known_map(fields *io, const char *name, known_map *known, const meiro_maze *maze);

/* A maze's size, or all zeros. */
void fields_size(fields *io, const char *name, meiro_point *size);

#endif
