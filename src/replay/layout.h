/*
 * How a kind of game describes what a replay shows of it: a struct of plain data, and a table that
 * names its fields. A recording holds those names, so the struct and its enums may change freely.
 * On playing, a name that the table lacks is skipped, and a field that the recording lacks has its
 * default. Whatever the recording holds, each field stays within what its row allows.
 */
#ifndef MEIRO_REPLAY_LAYOUT_H
#define MEIRO_REPLAY_LAYOUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum replay_type {
    REPLAY_NUMBER, /* from `least` to `most`; the default is the one nearest to 0 */
    REPLAY_WORD,   /* an enum from 0 to `most`, recorded as its `name_of` */
    REPLAY_CELL    /* a cell of the maze */
} replay_type;

typedef const char *replay_namer(size_t value);

typedef struct replay_field {
    const char *name;
    size_t offset, size; /* of the first row. 1 and 2 bytes are unsigned; 4 and 8 are signed. */

    /* A field of an array has a row for each element, and any other has one. */
    size_t rows, stride;
    replay_namer *row_name; /* if an enum indexes the array. A row with no name is left out. */
    size_t count_offset;    /* of an int, which needs a field of its own */
    bool counted;           /* only so many rows matter as that int says */

    replay_type type;
    int64_t least, most;
    replay_namer *name_of;
    int64_t fallback; /* for a word or a cell that is missing or unknown */
} replay_field;

/* The pieces of a table's row: {"name", where it is, what it holds}. */
#define REPLAY_PLACE(type, member)                                                                 \
    .offset = offsetof(type, member), .size = sizeof((type *)0)->member
#define REPLAY_ROWS(type, array)                                                                   \
    .rows = sizeof((type *)0)->array / sizeof((type *)0)->array[0],                                \
    .stride = sizeof((type *)0)->array[0]
#define REPLAY_ONE(type, member) REPLAY_PLACE(type, member), .rows = 1
#define REPLAY_COUNTED(type, count) .counted = true, .count_offset = offsetof(type, count)
#define REPLAY_NUMBERS(from, to) .type = REPLAY_NUMBER, .least = (from), .most = (to)
#define REPLAY_WORDS(namer, count, unknown)                                                        \
    .type = REPLAY_WORD, .most = (count)-1, .name_of = (namer), .fallback = (unknown)
#define REPLAY_CELLS(unknown) .type = REPLAY_CELL, .fallback = (unknown)

typedef struct replay_layout {
    const char *game; /* its name in a replay file */
    size_t size;      /* of the struct */
    const replay_field *fields;
    size_t field_count;
    uint32_t max_cells; /* of its mazes; 0 for a game that has none */
    bool fixed_maze;    /* there is one maze, which never changes */
} replay_layout;

/* Where a row of the field is, in bytes from the start of the struct. */
static inline size_t replay_field_place(const replay_field *field, size_t row)
{
    return field->offset + row * field->stride;
}

/* A value of `size` bytes, which is a field's size. */
int64_t replay_value_get(const void *place, size_t size);
void replay_value_set(void *place, size_t size, int64_t value);

/* The value nearest to `number` that a REPLAY_NUMBER field allows. */
int64_t replay_field_clamp(const replay_field *field, int64_t number);

/* Gives every field its default, and the rest of the struct zeros. */
void replay_layout_clear(const replay_layout *layout, void *state);

#endif
