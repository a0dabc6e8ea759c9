#include "cli/commands.h"
#include "cli/interactive.h"
#include "cli/maze_io.h"
#include "game/quest/marks.h"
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

exit_status command_play(const request *asked)
{
    ui app;
    const char *path = asked->operands[0];
    guesses guessed;
    meiro_maze *maze =
        interactive_prepare(asked, &app) ? maze_io_read_unplaced(asked, &guessed) : NULL;
    if (!maze)
        return STATUS_FAILED;
    maze_io_name(asked, maze);
    walk game;
    meiro_error error;
    exit_status status = STATUS_FAILED;
    if (!walk_start(&game, maze, path ? NULL : &asked->recipe, report_progress(), &error)) {
        report_error(path, &error);
    } else if (interactive_begin(asked, &app)) {
        maze_io_report_guesses(asked, maze, guessed);
        if (!quest_has_marks(maze) || confirm_walk(&app, path))
            walk_screen_play(&app, &game);
        status = interactive_end(&app);
    }
    walk_free(&game);
    return status;
}
