#include "ui/walk/screen.h"

#include "engine/walk_type.h"
#include "ui/ending.h"
#include "ui/walk/play.h"
#include "ui/widget/maze_options.h"

/* A recipe like this game's, which needs a new seed. */
static meiro_recipe recipe_after(const game_view *view)
{
    meiro_recipe recipe = view->walk.recipe.generator ? view->walk.recipe : meiro_recipe_default(0);
    recipe.size = view->maze->size;
    return recipe;
}

static meiro_point larger(meiro_point size)
{
    const meiro_point grown = {size.x + 2, size.y + 2, size.z + 1};
    return meiro_size_check(grown, &(meiro_error){0}) ? grown : size;
}

/* A recipe that has a mask has it from the game `before`, which may otherwise be NULL. */
static engine *generate(ui *app, const screen *under, const meiro_recipe *recipe,
                        const engine *before)
{
    game_setup setup = {.recipe = recipe};
    if (recipe->mask) {
        setup.file = engine_source(before)->file;
        setup.wall = engine_source(before)->wall;
    }
    return game_loop_start(app, under, &walk_type, &setup, "No maze was made");
}

/* Shows the ending, and returns the next game if the player asks for one. */
static engine *end_game(maze_screen *play, engine *game)
{
    static const hint choices[] = {
        {{ACTION_NEW_GAME}, "a new maze"}, {{ACTION_LARGER}, "a larger maze"}, {{0}, NULL}};
    maze_display *shown = &play->shown;
    const screen under = display_screen(shown);
    maze_screen_settle(play);
    engine *next = NULL;
    for (action what; !next && (what = ending_ask(shown->app, &under, game, &shown->messages,
                                                  choices)) != ACTION_NONE;) {
        meiro_recipe recipe = recipe_after(shown->view);
        if (what == ACTION_LARGER)
            recipe.size = larger(recipe.size);
        seed_renew(&recipe);
        next = generate(shown->app, &under, &recipe, game);
    }
    return next;
}

engine *walk_screen(ui *app, engine *game)
{
    maze_screen play;
    walk_play_init(&play, app, game);
    const screen under = display_screen(&play.shown);
    engine *next = NULL;
    while (!app->leaving && engine_status(game) == GAME_PLAYING && !next) {
        if (walk_play_next(&play) != ACTION_SETTINGS)
            continue;
        meiro_recipe recipe = recipe_after(play.shown.view);
        if (!walk_play_settings(&play, &recipe))
            continue;
        seed_renew(&recipe);
        next = generate(app, &under, &recipe, game);
    }
    if (engine_status(game) != GAME_PLAYING)
        next = end_game(&play, game);
    maze_screen_free(&play);
    return next;
}

void walk_screen_new(ui *app, meiro_recipe recipe)
{
    game_loop_play(app, generate(app, NULL, &recipe, NULL), walk_screen);
}

void walk_screen_try(ui *app, meiro_maze *maze)
{
    static const hint hints[] = {
        {{ACTION_ADVANCE, ACTION_TURN_LEFT, ACTION_BACK, ACTION_TURN_RIGHT}, "move"},
        {{ACTION_CLIMB_UP, ACTION_CLIMB_DOWN}, "climb"},
        {{ACTION_HELP}, "help"},
        {{ACTION_SKIP}, "go back"},
        {{0}, NULL}};
    engine *game = game_loop_start(app, NULL, &walk_type, &(game_setup){.maze = maze},
                                   "This maze cannot be played");
    if (!game)
        return;
    maze_screen play;
    walk_play_init(&play, app, game);
    play.shown.hints = hints;
    play.shown.caption = (phrase){"Play-test"};
    walk_play_practice(&play, NULL, "");
    /* Quitting only returns to the editor. After a hang-up, ui_next sets `leaving` again. */
    app->leaving = UI_STAYING;
    maze_screen_free(&play);
    engine_free(game);
}
