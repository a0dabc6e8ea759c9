#include "cli/commands.h"
#include "cli/interactive.h"
#include "cli/maze_io.h"
#include "ui/editor/file.h"
#include "ui/editor/screen.h"

#include <string.h>

static bool open_document(const request *asked, document *open)
{
    const char *path = asked->operands[0];
    const bool piped = path && strcmp(path, "-") == 0;
    meiro_maze *fresh = NULL;
    if (piped || asked->given & MAZE_OPTIONS) {
        /* Maze options may fill a file that does not exist yet. */
        request source = *asked;
        if (path && !piped && editor_file_missing(path))
            source.operands[0] = NULL;
        fresh = maze_io_read(&source);
        if (!fresh)
            return false;
    }
    meiro_error error;
    if (editor_file_open(open, piped ? NULL : path, &asked->reading, fresh, report_progress(),
                         &error))
        return true;
    report_error(path, &error);
    return false;
}

exit_status command_edit(const request *asked)
{
    ui app;
    document open = {0};
    exit_status status = STATUS_FAILED;
    if (interactive_prepare(asked, &app) && open_document(asked, &open) &&
        interactive_begin(asked, &app)) {
        editor_screen_edit(&app, &open);
        status = interactive_end(&app);
    }
    edit_free(&open.work);
    return status;
}
