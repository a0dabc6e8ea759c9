#include "cli/commands.h"
#include "cli/interactive.h"

exit_status command_quest(const request *asked)
{
    ui app;
    if (!interactive_prepare(asked, &app) || !interactive_begin(asked, &app))
        return STATUS_FAILED;
    app.leaving = UI_TO_MENU;
    return interactive_end(&app);
}
