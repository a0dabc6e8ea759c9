#include "cli/commands.h"
#include "cli/interactive.h"
#include "cli/maze_io.h"
#include "engine/walk_type.h"
#include "game/quest/mark.h"
#include "ui/walk/gallery.h"
#include "ui/walk/screen.h"
#include "ui/widget/dialog.h"

/* A walk ignores a world's doors and creatures. Says so, and returns whether to walk it anyway. */
static bool confirm_walk(ui *app, const char *path)
{
    phrase how = {""}, text = {""};
    phrase_add(&how, "meiro quest %s", path);
    phrase_add(&text, "this is a quest's world: play it with '%s'", how.text);
    report_note(NULL, text.text);
    text = (phrase){""};
    phrase_add(&text,
               "A plain walk has none of its doors, creatures or items. To play it, run:\n%s",
               how.text);
    return dialog_choose(app, NULL, "This is a quest's world", text.text,
                         LABELS("Walk the maze alone", "Quit")) == 0;
}

static exit_status play_from_gallery(const request *asked, ui *app)
{
    if (!interactive_begin(asked, app))
        return STATUS_FAILED;
    game_loop_play(app, gallery_start(app, NULL, &shipped_mazes[asked->gallery]), walk_screen);
    return interactive_end(app);
}

exit_status command_play(const request *asked)
{
    ui app;
    if (!interactive_prepare(asked, &app))
        return STATUS_FAILED;
    if (request_has(asked, OPTION_GALLERY))
        return play_from_gallery(asked, &app);
    const char *path = asked->operands[0];
    guesses guessed;
    meiro_maze *maze = maze_io_read_unplaced(asked, &guessed);
    if (!maze)
        return STATUS_FAILED;
    maze_io_name(asked, maze);
    const game_setup setup = {.maze = maze,
                              .file = request_file(asked),
                              .wall = asked->reading.wall,
                              .recipe = path ? NULL : &asked->recipe};
    meiro_error error;
    engine *game = engine_start(&walk_type, &setup, report_progress(), &error);
    if (!game)
        return report_error(path, &error);
    if (!interactive_begin(asked, &app)) {
        engine_free(game);
        return STATUS_FAILED;
    }
    maze_io_report_guesses(asked, maze, guessed);
    if (!quest_has_marks(maze) || confirm_walk(&app, path))
        game_loop_play(&app, game, walk_screen);
    else
        engine_free(game);
    return interactive_end(&app);
}
