#include "cli/commands.h"
#include "cli/interactive.h"
#include "ui/diamond/screen.h"

exit_status command_diamond(const request *asked)
{
    ui app;
    if (!interactive_prepare(asked, &app) || !interactive_begin(asked, &app))
        return STATUS_FAILED;
    diamond_screen_new(&app, NULL, asked->recipe.seed);
    return interactive_end(&app);
}
