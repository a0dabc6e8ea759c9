#include "store/head.h"

#include "store/ledger.h"
#include "store/record.h"

#include <time.h>

static void describe(fields *io, head *front)
{
    front->id = fields_bits(io, "id", front->id);
    fields_text(io, "kind", front->kind, sizeof front->kind);
    front->version = fields_has(io, "version")
                         ? (int)fields_int(io, "version", front->version, 0, INT32_MAX)
                         : 1;
    fields_text(io, "title", front->label.title, sizeof front->label.title);
    fields_text(io, "progress", front->label.progress, sizeof front->label.progress);
    front->label.play_ms = fields_bits(io, "play ms", front->label.play_ms);
    front->played = fields_int(io, "played", front->played, INT64_MIN, INT64_MAX);
    front->pieces = (uint32_t)fields_int(io, "pieces", front->pieces, 0, INT32_MAX);
    front->total = fields_bits(io, "total", front->total);
    front->finished = fields_bool(io, "finished", front->finished);
    if (front->finished) {
        fields_enter(io, "result", 0);
        ledger_describe(io, &front->result);
        fields_leave(io);
    }
}

bool head_read(parts *file, head *front)
{
    *front = (head){0};
    fields io = {.file = file};
    bytes part;
    if (parts_get(file, PARTS_HEAD, &part)) {
        record_start(&io, true);
        record_feed(&io, part);
        describe(&io, front);
    }
    record_free(&io);
    return parts_ok(file);
}

bool head_write(parts *file, head *front)
{
    fields io = {.file = file};
    front->played = time(NULL);
    front->total = file->total;
    describe(&io, front);
    if (parts_ok(file))
        parts_put(file, PARTS_HEAD, io.data, io.size);
    record_free(&io);
    return parts_ok(file);
}

bool head_verify(parts *file, const head *front, const meiro_progress *progress)
{
    return parts_scan(file, NULL, NULL, progress) &&
           (file->total == front->total || parts_damaged(file, "a part is missing or stale"));
}
