#include "cli/commands.h"
#include "cli/interactive.h"
#include "ui/diamond/screen.h"

exit_status command_diamond(const request *asked)
{
    ui app;
    if (!interactive_prepare(asked, &app) || !interactive_begin(asked, &app))
        return STATUS_FAILED;
    if (request_has(asked, OPTION_PEOPLE))
        diamond_screen_new(&app, asked->computer, asked->recipe.seed);
    else
        diamond_screen_offer(&app, NULL, asked->recipe.seed);
    return interactive_end(&app);
}
