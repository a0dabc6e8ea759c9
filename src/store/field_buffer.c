#include "store/field_buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LENGTH_WIDTH = 4, NAME_SIZE = 96, FIRST_CAPACITY = 2048, BLOBS_PER_REPORT = 512 };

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
    return db_ok(io->db);
}

bool fields_check(fields *io, const char *name, bool condition)
{
    if (condition || !fields_ok(io))
        return fields_ok(io);
    char detail[NAME_SIZE];
    snprintf(detail, sizeof detail, "bad %s", name);
    if (io->loading)
        return db_fail_damaged(io->db, detail);
    /* The commit fails, since the last good state is better than one that would not load. */
    meiro_fail(&io->db->error, 0, "the game cannot be stored (%s)", detail);
    return db_fail_with_error(io->db);
}

bool fields_allocated(fields *io, const void *memory)
{
    return memory ? fields_ok(io) : db_fail(io->db, SAVE_UNAVAILABLE, "out of memory");
}

void field_buffer_append(fields *io, bytes more)
{
    if (!fields_ok(io) || more.size == 0)
        return;
    if (more.size > io->capacity - io->size) {
        const size_t capacity = 2 * io->size + more.size + FIRST_CAPACITY;
        uint8_t *data = realloc(io->data, capacity);
        if (!data) {
            fields_allocated(io, NULL);
            return;
        }
        io->data = data;
        io->capacity = capacity;
    }
    memcpy(io->data + io->size, more.data, more.size);
    io->groups[0].end = io->size += more.size;
}

void field_buffer_free(fields *io)
{
    free(io->data);
}

void field_buffer_put(fields *io, const char *name, bytes value)
{
    uint8_t length[LENGTH_WIDTH];
    bytes_put(length, value.size, sizeof length);
    field_buffer_append(io, (bytes){(const uint8_t *)name, strlen(name) + 1});
    field_buffer_append(io, (bytes){length, sizeof length});
    field_buffer_append(io, value);
}

/* Looks among the fields from offset `at` to `end`, and moves the group's `next` to a match. */
static bool search(fields *io, const char *name, size_t at, size_t end, bytes *value)
{
    while (at < end) {
        const char *found = (const char *)io->data + at;
        const size_t start = at + strnlen(found, end - at) + 1 + LENGTH_WIDTH;
        if (start > end)
            return fields_check(io, "field", false);
        const size_t size = (size_t)bytes_get(io->data + start - LENGTH_WIDTH, LENGTH_WIDTH);
        if (!fields_check(io, "field", size <= end - start))
            return false;
        if (strcmp(found, name) == 0) {
            io->groups[io->depth].next = at;
            *value = (bytes){io->data + start, size};
            return true;
        }
        at = start + size;
    }
    return false;
}

static bool look_up(fields *io, const char *name, bytes *value)
{
    const field_group group = io->groups[io->depth];
    return fields_ok(io) && (search(io, name, group.next, group.end, value) ||
                             search(io, name, group.start, group.next, value));
}

bool field_buffer_get(fields *io, const char *name, bytes *value)
{
    const bool found = look_up(io, name, value);
    fields_check(io, name, found);
    return found;
}

bool fields_has(fields *io, const char *name)
{
    bytes value;
    return !io->loading || look_up(io, name, &value);
}

static uint64_t key_of(const fields *io, const char *name)
{
    return bytes_sum(io->groups[io->depth].key, name, strlen(name));
}

void fields_enter(fields *io, const char *name, size_t index)
{
    char numbered[NAME_SIZE];
    if (index > 0) {
        snprintf(numbered, sizeof numbered, "%s %zu", name, index);
        name = numbered;
    }
    bytes value = {0};
    if (io->loading)
        field_buffer_get(io, name, &value);
    else
        field_buffer_put(io, name, value); /* fields_leave sets its length */
    if (!fields_check(io, "nesting", io->depth + 1 < FIELD_GROUP_DEPTH))
        return;
    const size_t start = io->loading ? (size_t)(value.data - io->data) : io->size;
    io->groups[io->depth + 1] = (field_group){start, start + value.size, start, key_of(io, name)};
    io->depth++;
}

void fields_leave(fields *io)
{
    if (!fields_check(io, "nesting", io->depth > 0))
        return;
    const size_t start = io->groups[io->depth--].start;
    if (!io->loading)
        bytes_put(io->data + start - LENGTH_WIDTH, io->size - start, LENGTH_WIDTH);
}

int64_t field_blob_id(const fields *io, const char *name, uint32_t number)
{
    return (int64_t)((key_of(io, name) >> 33 | 1) << 32 | number);
}

bool field_report_progress(fields *io, size_t blobs_done, size_t blob_count)
{
    if (!fields_ok(io) || blobs_done % BLOBS_PER_REPORT != BLOBS_PER_REPORT - 1)
        return fields_ok(io);
    return meiro_progress_report(io->progress, io->loading ? "loading" : "saving", blobs_done,
                                 blob_count, &io->db->error) ||
           db_fail_with_error(io->db);
}
