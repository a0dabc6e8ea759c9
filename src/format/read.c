#include "format/format.h"

#include "format/drawn.h"

#include <errno.h>
#include <string.h>

/* Passes over titles and the like, up to the first line that begins some form. */
static bool read_any_form(meiro_draft *draft)
{
    meiro_input *in = draft->in;
    while (meiro_input_next_filled(in)) {
        if (meiro_drawn_begins(in->text)) {
            meiro_input_hold(in);
            return meiro_drawn_read(draft);
        }
        meiro_input_skip(in);
    }
    return meiro_input_fail(in, 0, "no maze");
}

meiro_maze *meiro_read(FILE *in, meiro_notice *notice, const meiro_progress *progress,
                       meiro_error *error)
{
    meiro_notice told = {0};
    meiro_input input;
    meiro_draft draft = {0};
    const bool ok = meiro_input_open(&input, in, &told, progress, error) &&
                    meiro_draft_open(&draft, &input) && read_any_form(&draft) && !input.failed;
    meiro_input_close(&input);
    if (notice)
        *notice = ok ? told : (meiro_notice){0};
    if (ok)
        return draft.maze;
    meiro_maze_free(draft.maze);
    return NULL;
}

meiro_maze *meiro_load(const char *path, meiro_notice *notice, const meiro_progress *progress,
                       meiro_error *error)
{
    FILE *in = fopen(path, "rb");
    if (!in) {
        meiro_fail(error, 0, "cannot open: %s", strerror(errno));
        return NULL;
    }
    meiro_maze *maze = meiro_read(in, notice, progress, error);
    fclose(in);
    return maze;
}
