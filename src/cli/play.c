#include "cli/commands.h"
#include "cli/interactive.h"
#include "cli/maze_io.h"
#include "ui/walk/screen.h"

exit_status command_play(const request *asked)
{
    ui app;
    const char *path = asked->operands[0];
    meiro_maze *maze = interactive_prepare(asked, &app) ? maze_io_read_playable(asked) : NULL;
    if (!maze)
        return STATUS_FAILED;
    maze_io_name(asked, maze);
    walk game;
    meiro_error error;
    exit_status status = STATUS_FAILED;
    if (!walk_start(&game, maze, path ? NULL : &asked->recipe, report_progress(), &error)) {
        report_error(path, &error);
    } else if (interactive_begin(asked, &app)) {
        walk_screen_play(&app, &game);
        status = interactive_end(&app);
    }
    walk_free(&game);
    return status;
}
