/*
 * A column is one field. Numbers all take the width of the largest, and a column of zeros is left
 * out. An enum takes a byte for each row, and then come the names of its values in order, each
 * ending in a zero byte.
 */
#include "store/fields_table.h"

#include "store/field_buffer.h"

#include <string.h>

enum { MAX_NAMES = UINT8_MAX + 1, BATCH = 256 };

/* The values of one column in the caller's rows. */
typedef struct column_values {
    const field_column *column;
    uint8_t *first;
    size_t stride, count;
} column_values;

static uint32_t value_at(column_values values, size_t row)
{
    const uint8_t *member = values.first + row * values.stride;
    uint32_t value = *member;
    if (values.column->size == sizeof value)
        memcpy(&value, member, sizeof value);
    return value;
}

static void set_value(column_values values, size_t row, uint32_t value)
{
    uint8_t *member = values.first + row * values.stride;
    if (values.column->size == sizeof value)
        memcpy(member, &value, sizeof value);
    else
        *member = (uint8_t)value;
}

static void append_values(fields *io, column_values values, size_t width)
{
    uint8_t batch[BATCH * sizeof(uint32_t)];
    for (size_t row = 0; row < values.count;) {
        size_t size = 0;
        for (; row < values.count && size < BATCH * width; row++, size += width)
            bytes_put(batch + size, value_at(values, row), width);
        field_buffer_append(io, (bytes){batch, size});
    }
}

static void save_column(fields *io, column_values values)
{
    const field_column *column = values.column;
    uint32_t largest = 0;
    for (size_t row = 0; row < values.count; row++)
        largest = value_at(values, row) > largest ? value_at(values, row) : largest;
    if (!fields_check(io, column->name, largest <= column->most) ||
        (largest == 0 && !column->name_of))
        return;
    /* Entering a group starts a field whose length is set on leaving it. */
    fields_enter(io, column->name, 0);
    append_values(io, values, largest > UINT16_MAX ? 4 : largest > UINT8_MAX ? 2 : 1);
    for (size_t value = 0; column->name_of && value <= column->most; value++) {
        const char *name = column->name_of(value);
        field_buffer_append(io, (bytes){(const uint8_t *)name, strlen(name) + 1});
    }
    fields_leave(io);
}

static void load_numbers(fields *io, column_values values, bytes stored)
{
    const field_column *column = values.column;
    const size_t width = stored.size / values.count;
    fields_check(io, column->name,
                 width > 0 && width <= sizeof(uint32_t) && stored.size == width * values.count);
    for (size_t row = 0; row < values.count && fields_ok(io); row++) {
        const uint64_t value = bytes_get(stored.data + row * width, width);
        if (fields_check(io, column->name, value <= column->most))
            set_value(values, row, (uint32_t)value);
    }
}

/* The value that has that name today, or one above `most`. */
static uint32_t value_named(const field_column *column, const char *name)
{
    uint32_t value = 0;
    while (value <= column->most && strcmp(column->name_of(value), name) != 0)
        value++;
    return value;
}

static void load_names(fields *io, column_values values, bytes stored)
{
    const field_column *column = values.column;
    if (!fields_check(io, column->name,
                      stored.size > values.count && stored.data[stored.size - 1] == '\0'))
        return;
    uint32_t meanings[MAX_NAMES];
    size_t names = 0;
    for (size_t at = values.count; at < stored.size && names < MAX_NAMES;) {
        const char *name = (const char *)stored.data + at;
        meanings[names++] = value_named(column, name);
        at += strlen(name) + 1;
    }
    for (size_t row = 0; row < values.count; row++) {
        if (stored.data[row] >= names) {
            fields_check(io, column->name, false);
            return;
        }
        /* The checksum was right, so an unknown name is one that a later release added. */
        if (meanings[stored.data[row]] > column->most) {
            db_fail_newer(io->db);
            return;
        }
        set_value(values, row, meanings[stored.data[row]]);
    }
}

void fields_table(fields *io, const char *name, const field_column columns[], void *rows,
                  size_t row_size, size_t count)
{
    if (count == 0)
        return;
    fields_enter(io, name, 0);
    for (const field_column *column = columns; column->name; column++) {
        const column_values values = {column, (uint8_t *)rows + column->offset, row_size, count};
        bytes stored;
        if (!io->loading)
            save_column(io, values);
        else if (fields_has(io, column->name) && field_buffer_get(io, column->name, &stored))
            (column->name_of ? load_names : load_numbers)(io, values, stored);
    }
    fields_leave(io);
}
