#include "format/format.h"

#include "format/blocks.h"
#include "format/csv.h"
#include "format/drawn.h"
#include "format/replace.h"

#include <string.h>
#include <strings.h>

static const struct {
    const char *name;
    bool (*write)(meiro_output *out);
} writers[] = {
    [MEIRO_DRAWN] = {"drawn", meiro_drawn_write},
    [MEIRO_CSV] = {"csv", meiro_csv_write},
    [MEIRO_BLOCKS] = {"blocks", meiro_blocks_write},
};

enum { WRITERS = sizeof writers / sizeof *writers };

const char *meiro_form_name(meiro_form form)
{
    return (size_t)form < WRITERS ? writers[form].name : NULL;
}

bool meiro_form_parse(const char *name, meiro_form *form)
{
    for (size_t i = 0; i < WRITERS; i++) {
        if (strcmp(name, writers[i].name) == 0) {
            *form = (meiro_form)i;
            return true;
        }
    }
    return false;
}

meiro_form meiro_form_of_path(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && strcasecmp(extension, ".csv") == 0 ? MEIRO_CSV : MEIRO_DRAWN;
}

bool meiro_write(FILE *out, const meiro_maze *maze, meiro_form form, const meiro_route *route,
                 meiro_notice *notice, const meiro_progress *progress, meiro_error *error)
{
    if (!meiro_form_name(form))
        return meiro_fail(error, 0, "that form can only be read");
    meiro_notice collected = {.form = form};
    meiro_output output = {
        .maze = maze, .file = out, .progress = progress, .notice = &collected, .error = error};
    const bool ok = meiro_output_open(&output, route) && writers[form].write(&output) &&
                    meiro_output_flush(&output);
    meiro_output_close(&output);
    if (notice)
        *notice = ok ? collected : (meiro_notice){0};
    return ok;
}

typedef struct saving {
    const meiro_maze *maze;
    meiro_form form;
    meiro_notice *notice;
    const meiro_progress *progress;
} saving;

static bool write_saving(FILE *out, void *context, meiro_error *error)
{
    const saving *job = context;
    return meiro_write(out, job->maze, job->form, NULL, job->notice, job->progress, error);
}

bool meiro_save(const char *path, const meiro_maze *maze, meiro_form form, meiro_notice *notice,
                const meiro_progress *progress, meiro_error *error)
{
    return meiro_replace(path, write_saving, &(saving){maze, form, notice, progress}, error);
}
