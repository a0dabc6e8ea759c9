#include "cli/mask.h"

#include "core/stats.h"
#include "ui/editor/file_identity.h"
#include "view/words.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

meiro_maze *mask_load(request *asked)
{
    const bool piped = strcmp(asked->mask, "-") == 0;
    const char *name = piped ? "standard input" : asked->mask;
    FILE *in = piped ? stdin : fopen(name, "rb");
    meiro_error error;
    meiro_point size;
    if (!in)
        meiro_fail(&error, 0, "cannot open: %s", strerror(errno));
    meiro_maze *mask =
        in ? meiro_read_mask(in, &asked->reading, &size, report_progress(), &error) : NULL;
    if (in && !piped)
        fclose(in);
    if (!mask) {
        report_error(name, &error);
        return NULL;
    }
    snprintf(mask->title, sizeof mask->title, "%s", file_base_name(name));
    asked->recipe.mask = mask;
    if (!request_has(asked, OPTION_SIZE))
        asked->recipe.size = size;
    return mask;
}

bool mask_report_parts(const meiro_maze *maze, meiro_error *error)
{
    const meiro_cell start = meiro_maze_find(maze, MEIRO_START);
    meiro_stats stats;
    /* A mask with no rock marks no start, and is in one part. */
    if (start == MEIRO_NO_CELL)
        return true;
    if (!meiro_measure(maze, start, &stats, report_progress(), error))
        return false;
    if (stats.unreachable > 0)
        report_note(NULL, phrase_of("the mask has %" PRIu32 " separate parts: each is a maze, and "
                                    "the start and the goal are in the largest",
                                    stats.cells + stats.loops - stats.passages)
                              .text);
    return true;
}
