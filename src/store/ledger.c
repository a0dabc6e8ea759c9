#include "store/ledger.h"

#include "store/folder.h"
#include "store/record.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define LEDGER_NAME "scores.db"

void ledger_describe(fields *io, score *result)
{
    fields_text(io, "kind", result->kind, sizeof result->kind);
    fields_text(io, "title", result->title, sizeof result->title);
    fields_text(io, "outcome", result->outcome, sizeof result->outcome);
    fields_text(io, "generator", result->generator, sizeof result->generator);
    result->steps = (uint32_t)fields_int(io, "steps", result->steps, 0, UINT32_MAX);
    result->shortest = (uint32_t)fields_int(io, "shortest", result->shortest, 0, UINT32_MAX);
    result->points = (uint32_t)fields_int(io, "points", result->points, 0, UINT32_MAX);
    result->play_ms = fields_bits(io, "play ms", result->play_ms);
    fields_size(io, "size", &result->size);
    result->seeded = fields_bool(io, "seeded", result->seeded);
    result->seed = fields_bits(io, "seed", result->seed);
    result->assisted = fields_bool(io, "assisted", result->assisted);
    result->date = fields_int(io, "date", result->date, INT64_MIN, INT64_MAX);
    if (fields_has(io, "rules")) {
        result->rules = (uint32_t)fields_int(io, "rules", result->rules, 0, UINT32_MAX);
        result->rank = (uint32_t)fields_int(io, "rank", result->rank, 0, UINT32_MAX);
    } else {
        result->rules = 1;
    }
}

/* Closes the file. Returns whether all went well. */
static bool conclude(fields *io, const char *path, meiro_error *error)
{
    parts *file = io->file;
    record_free(io);
    parts_close(file);
    return parts_ok(file) || meiro_fail(error, 0, "%s: %s", path, file->error.cause);
}

bool ledger_add(uint64_t id, const score *result, meiro_error *error)
{
    char path[PATH_MAX];
    if (!folder_path(path, LEDGER_NAME, error) || !folder_make(error))
        return false;
    /* Left to make the file, SQLite would let others read it. */
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, FOLDER_FILE_MODE);
    if (descriptor < 0)
        return folder_fail(error, path, errno);
    close(descriptor);
    parts file;
    fields io = {.file = &file};
    score copy = *result;
    if (parts_open(&file, path, PARTS_SCORES) && parts_scan(&file, NULL, NULL, NULL)) {
        ledger_describe(&io, &copy);
        if (parts_ok(&file))
            parts_put(&file, (int64_t)id, io.data, io.size);
        parts_commit(&file);
    }
    return conclude(&io, path, error);
}

typedef struct reading {
    fields io;
    scores *table;
    size_t capacity;
} reading;

static void read_score(void *context, bytes part)
{
    reading *reader = context;
    scores *table = reader->table;
    if (table->count == reader->capacity) {
        reader->capacity = 2 * reader->capacity + 16;
        score *results = realloc(table->results, reader->capacity * sizeof *results);
        if (!results) {
            fields_allocated(&reader->io, NULL);
            return;
        }
        table->results = results;
    }
    score result = {0};
    record_start(&reader->io, true);
    record_feed(&reader->io, part);
    ledger_describe(&reader->io, &result);
    if (fields_ok(&reader->io))
        table->results[table->count++] = result;
}

bool ledger_read(scores *table, meiro_error *error)
{
    *table = (scores){0};
    char path[PATH_MAX];
    struct stat details;
    meiro_error no_home;
    if (!folder_path(path, LEDGER_NAME, &no_home))
        return true;
    if (stat(path, &details) == 0 ? details.st_size == 0 : errno == ENOENT || errno == ENOTDIR)
        return true;
    parts file;
    reading reader = {.io = {.file = &file}, .table = table};
    if (parts_open(&file, path, PARTS_SCORES))
        parts_scan(&file, read_score, &reader, NULL);
    return conclude(&reader.io, path, error);
}
