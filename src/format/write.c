#include "format/format.h"

#include "format/blocks.h"
#include "format/csv.h"
#include "format/drawn.h"
#include "format/picture/writers.h"
#include "format/replace.h"

#include <string.h>
#include <strings.h>

static const struct {
    const char *name;
    bool (*write)(meiro_output *out);
} writers[] = {
    [MEIRO_DRAWN] = {"drawn", meiro_drawn_write},    [MEIRO_CSV] = {"csv", meiro_csv_write},
    [MEIRO_BLOCKS] = {"blocks", meiro_blocks_write}, [MEIRO_PNG] = {"png", meiro_png_write},
    [MEIRO_SVG] = {"svg", meiro_svg_write},          [MEIRO_SVG_3D] = {"svg3d", meiro_svg_3d_write},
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
    static const char *const other_pictures[] = {
        "ai",   "apng", "avif", "bmp", "emf",  "eps",  "gif", "heic", "heif", "ico", "jfif", "jp2",
        "jpeg", "jpg",  "jxl",  "pam", "pbm",  "pcx",  "pdf", "pgm",  "pnm",  "ppm", "ps",   "psd",
        "qoi",  "svgz", "tga",  "tif", "tiff", "webp", "wmf", "xbm",  "xcf",  "xpm"};
    static const meiro_form by_name[] = {MEIRO_CSV, MEIRO_PNG, MEIRO_SVG};
    const char *dot = strrchr(path, '.'), *extension = dot ? dot + 1 : "";
    for (size_t i = 0; i < sizeof by_name / sizeof *by_name; i++)
        if (strcasecmp(extension, meiro_form_name(by_name[i])) == 0)
            return by_name[i];
    for (size_t i = 0; i < sizeof other_pictures / sizeof *other_pictures; i++)
        if (strcasecmp(extension, other_pictures[i]) == 0)
            return MEIRO_OTHER_PICTURE;
    return MEIRO_DRAWN;
}

bool meiro_form_is_picture(meiro_form form)
{
    return form >= MEIRO_PNG && form <= MEIRO_OTHER_PICTURE;
}

bool meiro_write(FILE *out, const meiro_maze *maze, meiro_form form, const meiro_route *route,
                 meiro_notice *notice, const meiro_progress *progress, meiro_error *error)
{
    if (form == MEIRO_OTHER_PICTURE)
        return meiro_fail(error, 0, "the only pictures that can be written are SVG and PNG");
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
    const meiro_route *route;
    meiro_notice *notice;
    const meiro_progress *progress;
} saving;

static bool write_saving(FILE *out, void *context, meiro_error *error)
{
    const saving *job = context;
    return meiro_write(out, job->maze, job->form, job->route, job->notice, job->progress, error);
}

bool meiro_save_route(const char *path, const meiro_maze *maze, meiro_form form,
                      const meiro_route *route, meiro_notice *notice,
                      const meiro_progress *progress, meiro_error *error)
{
    return meiro_replace(path, write_saving, &(saving){maze, form, route, notice, progress}, error);
}

bool meiro_save(const char *path, const meiro_maze *maze, meiro_form form, meiro_notice *notice,
                const meiro_progress *progress, meiro_error *error)
{
    return meiro_save_route(path, maze, form, NULL, notice, progress, error);
}
