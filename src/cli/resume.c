#include "cli/commands.h"
#include "cli/interactive.h"
#include "table/bookmark.h"
#include "table/meeting.h"
#include "ui/saves.h"
#include "ui/table/screen.h"

/* The last of `saves` is the one to resume, if any can be. The others cannot be opened. */
static exit_status resume_from(const request *asked, ui *app, const save_list *saves)
{
    char host[PERSON_NAME_SIZE];
    const bool has_seat = bookmark_read(host, saves->count > 0 ? saves->entries[0].played : 0);
    if (has_seat && meeting_is_open(host)) {
        meiro_error error;
        if (!interactive_begin(asked, app))
            return STATUS_FAILED;
        const bool stayed = table_screen(app, host, WISH_RETURN, QUEST_NOTHING, &error);
        return interactive_end_with(app, stayed ? NULL : &error);
    }
    if (saves->count == 0 && has_seat)
        return report_refusal("your last game was at %s's table, which is closed; if it is "
                              "unfinished, only %s can resume it",
                              host, host);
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
