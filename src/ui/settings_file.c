#include "ui/settings_file.h"

#include "format/replace.h"
#include "store/folder.h"

#include <errno.h>
#include <string.h>

typedef struct change {
    const config *chosen;
    setting which;
} change;

static bool write_change(FILE *out, void *context, meiro_error *error)
{
    const change *made = context;
    FILE *in = fopen(made->chosen->path, "r");
    const bool done =
        (in || errno == ENOENT) &&
        config_rewrite(in, out, made->which, made->chosen->settings.value[made->which]);
    if (!done)
        meiro_fail(error, 0, "%s", strerror(errno));
    if (in)
        fclose(in);
    return done;
}

bool settings_file_keep(const config *chosen, setting which, meiro_error *error)
{
    if (!*chosen->path)
        return meiro_fail(error, 0, "HOME is not set to a full path");
    return folder_make_above(chosen->path, error) &&
           meiro_replace(chosen->path, write_change, &(change){chosen, which}, error);
}
