/*
 * An array of structures, stored a column at a time. It is many times smaller and quicker than a
 * group of fields for each row, and like them it goes by names: columns may be added, and the
 * values of an enum added or reordered, with no harm to any save.
 */
#ifndef MEIRO_STORE_FIELDS_TABLE_H
#define MEIRO_STORE_FIELDS_TABLE_H

#include "store/fields.h"

/* A member of one or four bytes, whose values run from 0 to `most`. */
typedef struct field_column {
    const char *name; /* NULL after the last column */
    size_t offset, size;
    uint32_t most;
    const char *(*name_of)(size_t); /* for an enum, whose `most` is below 256; else NULL */
} field_column;

/* The `offset` and `size` of a column. */
#define FIELD_MEMBER(type, member) offsetof(type, member), sizeof(((type *)NULL)->member)

/* The caller describes `count` first. A column that a save lacks is left as it is: all zeros. */
void fields_table(fields *io, const char *name, const field_column columns[], void *rows,
                  size_t row_size, size_t count);

#endif
