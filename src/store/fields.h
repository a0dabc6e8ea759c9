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
#include "store/fields_state.h"

typedef struct save_schema {
    const char *name; /* a word in lower-case letters */
    size_t size;      /* of the state, which loading moves: it must not point into itself */
    void (*describe)(fields *io, void *state); /* loading starts from all zeros */
    void (*release)(void *state);              /* also takes one that was half loaded */
    int version; /* from 1; raise it with each change to what `describe` stores */
} save_schema;

/* These return the value to keep: `hero->health = (int)fields_int(io, "health", hero->health...` */
int64_t fields_int(fields *io, const char *name, int64_t value, int64_t least, int64_t most);
uint64_t fields_bits(fields *io, const char *name, uint64_t value);
bool fields_bool(fields *io, const char *name, bool value);

/* A value below `count`, stored as the name that `name_of` gives it. */
size_t fields_enum(fields *io, const char *name, size_t value, const char *(*name_of)(size_t),
                   size_t count);

/* A string in a buffer of `size` bytes. */
void fields_text(fields *io, const char *name, char *text, size_t size);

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
