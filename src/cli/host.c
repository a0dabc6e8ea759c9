#include "cli/commands.h"
#include "cli/interactive.h"
#include "cli/new_game.h"
#include "ui/table/screen.h"

exit_status command_host(const request *asked)
{
    ui app;
    const char *game_name = asked->game->name;
    const table_kind *kind = table_kind_named(game_name);
    if (!kind)
        kind = &table_race;
    engine *game = interactive_prepare(asked, &app) ? new_game(asked, kind->type()) : NULL;
    if (!game || !interactive_begin(asked, &app)) {
        engine_free(game);
        return STATUS_FAILED;
    }
    meiro_error error;
    const bool stayed =
        table_screen_host(&app, kind, game, request_has(asked, OPTION_OPEN), &error);
    return interactive_end_with(&app, stayed ? NULL : &error);
}
