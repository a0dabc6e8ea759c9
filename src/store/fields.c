#include "store/fields.h"
#include "store/field_buffer.h"

#include <string.h>

/*
 * Each full batch of a list's items is a blob. The last, unfilled one is an ordinary field, so that
 * most moves write a single page.
 */
enum { NUMBER_WIDTH = 8, ITEM_WIDTH = 4, BATCH = 64, BATCH_SIZE = BATCH * ITEM_WIDTH };

enum { ENUM_NAME_SIZE = 64 };

/* Saves or loads a value of a fixed size. */
static bool fields_bytes(fields *io, const char *name, uint8_t *value, size_t size)
{
    bytes found;
    if (!io->loading)
        field_buffer_put(io, name, (bytes){value, size});
    else if (field_buffer_get(io, name, &found) && fields_check(io, name, found.size == size))
        memcpy(value, found.data, size);
    return fields_ok(io);
}

uint64_t fields_bits(fields *io, const char *name, uint64_t value)
{
    uint8_t number[NUMBER_WIDTH];
    bytes_put(number, io->loading ? 0 : value, sizeof number);
    fields_bytes(io, name, number, sizeof number);
    return bytes_word(number);
}

int64_t fields_int(fields *io, const char *name, int64_t value, int64_t least, int64_t most)
{
    value = (int64_t)fields_bits(io, name, (uint64_t)value);
    return fields_check(io, name, value >= least && value <= most) || !io->loading ? value : least;
}

bool fields_bool(fields *io, const char *name, bool value)
{
    return fields_int(io, name, value, 0, 1) != 0;
}

void fields_text(fields *io, const char *name, char *text, size_t size)
{
    if (!io->loading) {
        field_buffer_put(io, name, (bytes){(const uint8_t *)text, strnlen(text, size - 1)});
        return;
    }
    bytes found;
    text[0] = '\0';
    if (field_buffer_get(io, name, &found) && fields_check(io, name, found.size < size)) {
        memcpy(text, found.data, found.size);
        text[found.size] = '\0';
    }
}

size_t fields_enum(fields *io, const char *name, size_t value, const char *(*name_of)(size_t),
                   size_t count)
{
    if (!io->loading) {
        const char *text = fields_check(io, name, value < count) ? name_of(value) : "";
        field_buffer_put(io, name, (bytes){(const uint8_t *)text, strlen(text)});
        return value;
    }
    char text[ENUM_NAME_SIZE];
    fields_text(io, name, text, sizeof text);
    for (size_t i = 0; i < count && fields_ok(io); i++)
        if (strcmp(text, name_of(i)) == 0)
            return i;
    /* The checksum was right, so the name is one that a later release added. */
    db_fail_newer(io->db);
    return 0;
}

static const char *dir_name(size_t dir)
{
    return meiro_dir_name((meiro_dir)dir);
}

static meiro_dir fields_dir(fields *io, const char *name, meiro_dir dir)
{
    return (meiro_dir)fields_enum(io, name, dir, dir_name, MEIRO_DIRS);
}

/* Fills out the batch with zeros: SQLite rewrites a blob in place if it keeps its size. */
static void pack(uint8_t batch[BATCH_SIZE], const list *numbers, size_t first)
{
    for (size_t i = 0; i < BATCH; i++)
        bytes_put(batch + i * ITEM_WIDTH,
                  first + i < numbers->count ? numbers->items[first + i] : 0, ITEM_WIDTH);
}

static void unpack(fields *io, const uint8_t *batch, list *numbers, size_t count)
{
    if (!list_reserve(numbers, count)) {
        fields_allocated(io, NULL);
        return;
    }
    for (size_t i = 0; i < count; i++)
        list_push(numbers, (uint32_t)bytes_get(batch + i * ITEM_WIDTH, ITEM_WIDTH));
}

void fields_list(fields *io, const char *name, list *numbers)
{
    fields_enter(io, name, 0);
    const size_t count = (size_t)fields_int(io, "count", (int64_t)numbers->count, 0, UINT32_MAX);
    const size_t full = count / BATCH;
    uint8_t batch[BATCH_SIZE];
    for (size_t i = io->write_all ? 0 : numbers->stored / BATCH;
         i < full && field_report_progress(io, i, full); i++) {
        const int64_t id = field_blob_id(io, "items", (uint32_t)i);
        bytes blob;
        if (!io->loading) {
            pack(batch, numbers, i * BATCH);
            blobs_put(io->blobs, id, (bytes){batch, sizeof batch});
        } else if (blobs_get(io->blobs, id, &blob) &&
                   fields_check(io, name, blob.size == BATCH_SIZE)) {
            unpack(io, blob.data, numbers, BATCH);
        }
    }
    pack(batch, numbers, full * BATCH);
    if (fields_bytes(io, "tail", batch, sizeof batch) && io->loading)
        unpack(io, batch, numbers, count % BATCH);
    numbers->stored = numbers->count;
    fields_leave(io);
}

static meiro_cell fields_cell(fields *io, const char *name, meiro_cell cell, const meiro_maze *maze)
{
    return (meiro_cell)fields_int(io, name, cell, 0, maze ? maze->cells - 1 : 0);
}

void fields_pose(fields *io, const char *name, pose *where, const meiro_maze *maze)
{
    fields_enter(io, name, 0);
    where->cell = fields_cell(io, "cell", where->cell, maze);
    where->orientation.facing = fields_dir(io, "facing", where->orientation.facing);
    where->orientation.top = fields_dir(io, "top", where->orientation.top);
    fields_check(io, name, meiro_orientation_valid(where->orientation));
    fields_leave(io);
}

void fields_known_map(fields *io, const char *name, known_map *known, const meiro_maze *maze)
{
    if (io->loading && fields_ok(io) && !known_map_init(known, maze, &io->db->error))
        db_fail_with_error(io->db);
    fields_list(io, name, &known->changes);
    if (io->loading && fields_ok(io))
        fields_check(io, name, known_map_restore(known));
}

void fields_size(fields *io, const char *name, meiro_point *size)
{
    fields_enter(io, name, 0);
    size->x = (int32_t)fields_int(io, "x", size->x, 0, MEIRO_MAX_SIDE);
    size->y = (int32_t)fields_int(io, "y", size->y, 0, MEIRO_MAX_SIDE);
    size->z = (int32_t)fields_int(io, "z", size->z, 0, MEIRO_MAX_SIDE);
    fields_leave(io);
}
