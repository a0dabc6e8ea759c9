#include "store/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LENGTH_WIDTH = 4, NAME_SIZE = 96 };

bool fields_loading(const fields *io)
{
    return io->loading;
}

int fields_version(const fields *io)
{
    return io->version;
}

bool fields_ok(const fields *io)
{
    return parts_ok(io->file);
}

bool fields_check(fields *io, const char *name, bool condition)
{
    if (condition || !fields_ok(io))
        return fields_ok(io);
    char what[NAME_SIZE];
    snprintf(what, sizeof what, "bad %s", name);
    if (io->loading)
        return parts_damaged(io->file, what);
    /* Better the last good state than one that would not load. */
    meiro_fail(&io->file->error, 0, "the game cannot be stored (%s)", what);
    return parts_stop(io->file);
}

bool fields_allocated(fields *io, const void *memory)
{
    return memory ? fields_ok(io) : parts_fail(io->file, SAVE_UNAVAILABLE, "out of memory");
}

void record_start(fields *io, bool loading)
{
    io->loading = loading;
    io->size = io->depth = 0;
    io->scopes[0] = (record_scope){0};
}

static uint8_t *extend(fields *io, size_t more)
{
    if (!fields_ok(io))
        return NULL;
    if (more > io->capacity - io->size) {
        const size_t capacity = 2 * io->size + more + PARTS_SMALL;
        uint8_t *data = realloc(io->data, capacity);
        if (!data) {
            fields_allocated(io, NULL);
            return NULL;
        }
        io->data = data;
        io->capacity = capacity;
    }
    io->size += more;
    return io->data + io->size - more;
}

void record_feed(fields *io, bytes more)
{
    uint8_t *room = extend(io, more.size);
    if (room)
        memcpy(room, more.data, more.size);
    io->scopes[0].end = io->size;
}

void record_free(fields *io)
{
    free(io->data);
    *io = (fields){.file = io->file};
}

uint8_t *record_add(fields *io, const char *name, size_t size)
{
    const size_t name_size = strlen(name) + 1;
    uint8_t *room = extend(io, name_size + LENGTH_WIDTH + size);
    if (!room)
        return NULL;
    memcpy(room, name, name_size);
    bytes_put(room + name_size, size, LENGTH_WIDTH);
    return room + name_size + LENGTH_WIDTH;
}

/* Looks among the fields from offset `at` to `end`, and moves the scope's `next` to a match. */
static bool search(fields *io, const char *name, size_t at, size_t end, bytes *value)
{
    while (at < end) {
        const char *found = (const char *)io->data + at;
        const size_t start = at + strnlen(found, end - at) + 1 + LENGTH_WIDTH;
        if (start > end)
            return fields_check(io, "record", false);
        const size_t size = bytes_get(io->data + start - LENGTH_WIDTH, LENGTH_WIDTH);
        if (!fields_check(io, "record", size <= end - start))
            return false;
        if (strcmp(found, name) == 0) {
            io->scopes[io->depth].next = at;
            *value = (bytes){io->data + start, size};
            return true;
        }
        at = start + size;
    }
    return false;
}

static bool look_up(fields *io, const char *name, bytes *value)
{
    if (!fields_ok(io))
        return false;
    const record_scope scope = io->scopes[io->depth];
    return search(io, name, scope.next, scope.end, value) ||
           search(io, name, scope.start, scope.next, value);
}

bool record_find(fields *io, const char *name, bytes *value)
{
    const bool found = look_up(io, name, value);
    fields_check(io, name, found);
    return found;
}

static void record_name(char full[NAME_SIZE], const char *name, size_t index)
{
    snprintf(full, NAME_SIZE, index ? "%s %zu" : "%s", name, index);
}

bool fields_has(fields *io, const char *name)
{
    bytes value;
    return !io->loading || look_up(io, name, &value);
}

static uint64_t key_of(const fields *io, const char *name)
{
    return bytes_sum(io->scopes[io->depth].key, name, strlen(name));
}

void fields_enter(fields *io, const char *name, size_t index)
{
    char full[NAME_SIZE];
    record_name(full, name, index);
    if (!fields_check(io, "nesting", io->depth + 1 < RECORD_DEPTH))
        return;
    bytes value = {0};
    if (io->loading)
        record_find(io, full, &value);
    else
        value.data = record_add(io, full, 0);
    if (!value.data)
        return;
    const size_t start = (size_t)(value.data - io->data);
    io->scopes[io->depth + 1] = (record_scope){start, start + value.size, start, key_of(io, full)};
    io->depth++;
}

void fields_leave(fields *io)
{
    if (!fields_check(io, "nesting", io->depth > 0))
        return;
    const size_t start = io->scopes[io->depth--].start;
    if (!io->loading)
        bytes_put(io->data + start - LENGTH_WIDTH, io->size - start, LENGTH_WIDTH);
}

int64_t record_part(const fields *io, const char *name, uint32_t number)
{
    return (int64_t)((key_of(io, name) >> 33 | 1) << 32 | number);
}

bool record_report(fields *io, size_t done, size_t total)
{
    if (!fields_ok(io) || done % PARTS_PER_REPORT != PARTS_PER_REPORT - 1)
        return fields_ok(io);
    return meiro_progress_report(io->progress, io->loading ? "loading" : "saving", done, total,
                                 &io->file->error) ||
           parts_stop(io->file);
}
