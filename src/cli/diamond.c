#include "cli/commands.h"
#include "cli/interactive.h"
#include "ui/diamond/screen.h"

#include <string.h>

exit_status command_diamond(const request *asked)
{
    ui app;
    if (!interactive_prepare(asked, &app) || !interactive_begin(asked, &app))
        return STATUS_FAILED;
    game_setup setup = {.seed = asked->recipe.seed, .strength = asked->strength};
    memcpy(setup.computer, asked->computer, sizeof setup.computer);
    if (request_has(asked, OPTION_PEOPLE))
        diamond_screen_new(&app, &setup);
    else
        diamond_screen_offer(&app, NULL, setup.seed, setup.strength);
    return interactive_end(&app);
}
