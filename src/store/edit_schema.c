#include "store/edit_schema.h"

#include "game/edit/history.h"

#include <stdlib.h>
#include <string.h>

/* Version 2 added the notes. */
enum { VERSION = 2, MOST_NOTES_BYTES = 1 << 28 };

static void describe_notes(fields *io, meiro_maze *maze)
{
    const int64_t length = maze->notes ? (int64_t)strlen(maze->notes) : 0;
    const size_t size = (size_t)fields_int(io, "notes length", length, 0, MOST_NOTES_BYTES) + 1;
    if (size > 1 && fields_loading(io))
        maze->notes = calloc(size, 1);
    if (size > 1 && fields_allocated(io, maze->notes))
        fields_text(io, "notes", maze->notes, size);
}

static void describe_file(fields *io, void *state)
{
    document *open = state;
    fields_text(io, "path", open->path, sizeof open->path);
    open->stamp = fields_bits(io, "stamp", open->stamp);
}

static void describe(fields *io, void *state)
{
    document *open = state;
    edit *work = &open->work;
    fields_maze(io, "maze", &work->maze, &work->touched);
    fields_pose(io, "cursor", &work->cursor, work->maze);
    fields_list(io, "history", &work->history);
    const int64_t items = (int64_t)work->history.count;
    work->done = (size_t)fields_int(io, "done", (int64_t)work->done, 0, items);
    work->written = fields_int(io, "written", work->written, EDIT_UNREACHABLE, items);
    fields_check(io, "history",
                 items % HISTORY_CHANGE_ITEMS == 0 && work->done % HISTORY_CHANGE_ITEMS == 0);
    describe_file(io, open);
    fields_text(io, "form", open->form, sizeof open->form);
    fields_text(io, "extras", open->extras, sizeof open->extras);
    if (fields_ok(io) && fields_version(io) >= 2)
        describe_notes(io, work->maze);
}

static void release(void *state)
{
    edit_free(&((document *)state)->work);
}

const save_schema edit_schema = {"edit", sizeof(document), describe, release, VERSION};
const save_schema edit_file_schema = {"edit", sizeof(document), describe_file, release, VERSION};
