#include "cli/commands.h"
#include "cli/interactive.h"
#include "replay/archive.h"
#include "ui/replay/screen.h"

#include <errno.h>
#include <string.h>

static bool read_replay(const char *path, replay *opened, meiro_error *error)
{
    FILE *in = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!in)
        return meiro_fail(error, 0, "cannot open: %s", strerror(errno));
    const bool read = replay_file_read(&opened->file, in, error);
    if (in != stdin)
        fclose(in);
    return read && replay_open(opened, report_progress(), error);
}

exit_status command_replay(const request *asked)
{
    ui app;
    char latest[PATH_MAX];
    meiro_error error;
    const char *path = asked->operands[0] ? asked->operands[0] : latest;
    if (path == latest && !archive_latest(latest, &error))
        return report_error(NULL, &error);
    replay opened = {0};
    exit_status status = STATUS_FAILED;
    if (!read_replay(path, &opened, &error)) {
        report_error(path, &error);
    } else if (interactive_prepare(asked, &app) && interactive_begin(asked, &app)) {
        if (path == latest)
            report_note(latest, "the file of this replay");
        replay_screen(&app, &opened, strcmp(path, "-") == 0 ? NULL : path, REPLAY_WHOLE);
        status = interactive_end(&app);
    }
    replay_free(&opened);
    return status;
}
