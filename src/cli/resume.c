#include "cli/commands.h"
#include "cli/interactive.h"
#include "ui/saves.h"

/* The last of `saves` is the one to resume, if any can be. The others cannot be opened. */
static exit_status resume_from(const request *asked, ui *app, const save_list *saves)
{
    if (saves->count == 0)
        return report_refusal("there is no unfinished game");
    if (!saves_playable(&saves->entries[saves->count - 1]))
        return report_error(saves->entries[0].path, &saves->entries[0].obstacle);
    if (!interactive_begin(asked, app))
        return STATUS_FAILED;
    /* Each save that is skipped is named, so that nobody mistakes an older game for their last. */
    bool opened = false;
    for (size_t i = 0; i < saves->count && !app->leaving; i++)
        opened = saves_resume(app, &saves->entries[i]);
    if (!opened && !app->leaving)
        app->leaving = UI_TO_MENU;
    return interactive_end(app);
}

exit_status command_resume(const request *asked)
{
    ui app;
    if (!interactive_prepare(asked, &app))
        return STATUS_FAILED;
    save_list saves;
    meiro_error error;
    const exit_status status = save_list_load_to_latest(&saves, &error)
                                   ? resume_from(asked, &app, &saves)
                                   : report_error(NULL, &error);
    save_list_free(&saves);
    return status;
}
