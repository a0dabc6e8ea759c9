#include "cli/new_game.h"

#include "cli/maze_io.h"
#include "ui/walk/gallery.h"

#include <string.h>

/* The maze that the options name. False, having said why, on failure. */
static bool read_walk(const request *asked, game_setup *setup)
{
    if (!request_has(asked, OPTION_GALLERY)) {
        setup->recipe = asked->operands[0] ? NULL : &asked->recipe;
        setup->maze = asked->operands[0] ? maze_io_read_playable(asked) : maze_io_read(asked);
        if (setup->maze)
            maze_io_name(asked, setup->maze);
        return setup->maze != NULL;
    }
    meiro_error error;
    setup->maze = gallery_read(&shipped_mazes[asked->gallery], &error);
    if (!setup->maze)
        report_error(NULL, &error);
    return setup->maze != NULL;
}

engine *new_game(const request *whole, const game_type *type)
{
    request for_game = *whole;
    for_game.command = whole->game;
    const request *asked = &for_game;
    game_setup setup = {.file = request_file(asked),
                        .wall = asked->reading.wall,
                        .seed = asked->recipe.seed,
                        .hero = quest_kind_named(option_choice(OPTION_HERO, asked->hero)),
                        .strength = asked->strength,
                        .rank = (quest_rank)asked->rank};
    memcpy(setup.computer, asked->computer, sizeof setup.computer);
    if (type->keys == ON_WALK ? !read_walk(asked, &setup)
                              : setup.file && !maze_io_read_world(asked, &setup.maze))
        return NULL;
    meiro_error error;
    engine *game = engine_start(type, &setup, report_progress(), &error);
    report_progress_end();
    if (!game)
        report_error(setup.file, &error);
    return game;
}
