#include "cli/commands.h"
#include "cli/interactive.h"
#include "cli/maze_io.h"
#include "ui/quest/screen.h"

exit_status command_quest(const request *asked)
{
    ui app;
    meiro_maze *world = NULL;
    if (!interactive_prepare(asked, &app) ||
        (asked->operands[0] && !maze_io_read_world(asked, &world)) ||
        !interactive_begin(asked, &app)) {
        meiro_maze_free(world);
        return STATUS_FAILED;
    }
    game_setup setup = {.maze = world,
                        .file = asked->operands[0],
                        .wall = asked->reading.wall,
                        .seed = asked->recipe.seed,
                        .rank = (quest_rank)asked->rank};
    if (request_has(asked, OPTION_HERO))
        setup.hero = quest_kind_named(option_choice(OPTION_HERO, asked->hero));
    if (world || asked->given & (TAKES(HERO) | TAKES(SEED) | TAKES(RANK)))
        quest_screen_new(&app, setup);
    else
        quest_screen_offer(&app, NULL);
    return interactive_end(&app);
}
