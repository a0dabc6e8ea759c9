#include "ui/open_file.h"

#include "engine/walk_type.h"
#include "format/format.h"
#include "game/quest/mark.h"
#include "ui/editor/file_identity.h"
#include "ui/quest/screen.h"
#include "ui/walk/screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/file_prompt.h"
#include "ui/widget/maze_options.h"
#include "ui/widget/meter.h"

#include <unistd.h>

/* NULL if it fails, which the player has been told. Sets `wall` to what they say is wall, if asked.
 */
static meiro_maze *read_maze(ui *app, const screen *under, const char *path,
                             char wall[SOURCE_WALL_SIZE])
{
    meter bar;
    meiro_error error;
    meiro_notice notice;
    meiro_maze *maze;
    /* Reading a pipe or a terminal could wait for ever, with no way to cancel. */
    if (access(path, F_OK) == 0 && !file_stamp(path)) {
        dialog_tell(app, under, "No maze was opened", "that is not an ordinary file");
        return NULL;
    }
    *wall = '\0';
    while (!(maze = meiro_load_with(path, &(meiro_read_options){wall}, &notice,
                                    meter_start(&bar, app, under), &error)))
        if (!file_prompt_retry(app, under, &error, wall))
            return NULL;
    if (*notice.text)
        dialog_tell(app, under, file_base_name(path), "In reading it, meiro %s.", notice.text);
    if (!*maze->title)
        snprintf(maze->title, sizeof maze->title, "%s", file_base_name(path));
    return maze;
}

/* Takes the maze over. */
static void play(ui *app, const screen *under, meiro_maze *maze, const char *path, const char *wall)
{
    enum { AS_QUEST, AS_MAZE };
    static const char failure[] = "This maze cannot be played";
    const game_setup setup = {.maze = maze, .file = path, .wall = wall, .seed = seed_random()};
    const int chosen = quest_has_marks(maze)
                           ? dialog_choose(app, under, "This is a quest's world", NULL,
                                           LABELS("Play the quest", "Walk the maze alone"))
                           : AS_MAZE;
    meiro_error error;
    if (chosen == AS_MAZE) {
        game_loop_play(app, game_loop_start(app, under, &walk_type, &setup, failure), walk_screen);
    } else if (chosen == AS_QUEST && quest_check_world(maze, &error)) {
        quest_screen_new(app, setup);
    } else {
        meiro_maze_free(maze);
        if (chosen == AS_QUEST)
            dialog_fail(app, under, failure, &error);
    }
}

void open_file_offer(ui *app, const screen *under)
{
    char path[PATH_MAX] = "", wall[SOURCE_WALL_SIZE];
    meiro_maze *maze = NULL;
    while (!maze && file_prompt_ask(app, under, "Play which file?", path))
        maze = read_maze(app, under, path, wall);
    if (maze)
        play(app, under, maze, path, wall);
}
