#include "cli/interactive.h"

#include "ui/game_loop.h"
#include "ui/title.h"
#include "ui/widget/help.h"

bool interactive_prepare(const request *asked, ui *app)
{
    *app = (ui){.show_help = help_show};
    if (!request_config(asked, &app->config))
        return false;
    /* If a file is named, a fault in it is reported before a missing terminal is. */
    const char *obstacle = request_file(asked) ? NULL : term_check(false);
    if (obstacle)
        report_refusal("%s", obstacle);
    return !obstacle;
}

bool interactive_begin(const request *asked, ui *app)
{
    meiro_error error;
    report_progress_end();
    if (ui_open(app, request_reads_stdin(asked), &error))
        return true;
    report_error(NULL, &error);
    return false;
}

exit_status interactive_end(ui *app)
{
    if (app->leaving == UI_TO_MENU)
        title_screen(app);
    game_loop_end(app);
    ui_close(app);
    if (app->unsaved)
        return report_error(NULL, &app->exit_message);
    report_note(NULL, app->exit_message.cause);
    return STATUS_DONE;
}

exit_status interactive_end_with(ui *app, const meiro_error *error)
{
    const exit_status status = interactive_end(app);
    return error ? report_error(NULL, error) : status;
}
