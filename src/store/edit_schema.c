#include "store/edit_schema.h"

#include "game/edit/history.h"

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
    fields_text(io, "path", open->path, sizeof open->path);
    fields_text(io, "form", open->form, sizeof open->form);
    fields_text(io, "extras", open->extras, sizeof open->extras);
    open->stamp = fields_bits(io, "stamp", open->stamp);
}

static void release(void *state)
{
    edit_free(&((document *)state)->work);
}

const save_schema edit_schema = {"edit", sizeof(document), describe, release, .version = 1};
