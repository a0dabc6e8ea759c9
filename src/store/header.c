#include "store/header.h"

#include "store/field_buffer.h"
#include "store/score_schema.h"

static void describe(fields *io, header *it)
{
    it->id = fields_bits(io, "id", it->id);
    fields_text(io, "kind", it->kind, sizeof it->kind);
    it->version =
        fields_has(io, "version") ? (int)fields_int(io, "version", it->version, 0, INT32_MAX) : 1;
    fields_text(io, "title", it->label.title, sizeof it->label.title);
    fields_text(io, "progress", it->label.progress, sizeof it->label.progress);
    it->label.play_ms = fields_bits(io, "play ms", it->label.play_ms);
    it->state_blobs = (uint32_t)fields_int(io, "pieces", it->state_blobs, 0, INT32_MAX);
    it->total = fields_bits(io, "total", it->total);
    it->finished = fields_bool(io, "finished", it->finished);
    if (it->finished) {
        fields_enter(io, "result", 0);
        score_describe(io, &it->result);
        fields_leave(io);
        it->result.id = it->id;
    }
}

bool header_read(blobs *file, header *found)
{
    *found = (header){0};
    fields io = {.db = &file->db, .loading = true};
    bytes blob;
    if (blobs_get(file, BLOB_HEADER, &blob)) {
        field_buffer_append(&io, blob);
        describe(&io, found);
    }
    field_buffer_free(&io);
    return db_ok(&file->db);
}

bool header_write(blobs *file, header *next)
{
    fields io = {.db = &file->db};
    next->total = file->total;
    describe(&io, next);
    blobs_put(file, BLOB_HEADER, (bytes){io.data, io.size});
    field_buffer_free(&io);
    return db_ok(&file->db);
}
