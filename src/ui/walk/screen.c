#include "ui/walk/screen.h"

#include "store/walk_schema.h"
#include "ui/session.h"
#include "ui/settings_screen.h"
#include "ui/walk/play.h"
#include "ui/walk/replay.h"
#include "ui/widget/dialog.h"
#include "ui/widget/ending.h"
#include "ui/widget/maze_options.h"
#include "ui/widget/meter.h"

static void label_game(const void *state, save_label *label)
{
    const walk *game = state;
    snprintf(label->title, sizeof label->title, "%.127s",
             game->recipe.generator ? words_recipe(&game->recipe).text : game->maze->title);
    snprintf(label->progress, sizeof label->progress, "%.20s",
             words_count(game->steps, "step").text);
}

static score score_of(const walk *game)
{
    score result = {.outcome = "reached the goal",
                    .steps = game->steps,
                    .shortest = game->shortest == WALK_NO_ROUTE ? SCORE_NO_ROUTE : game->shortest,
                    .size = game->maze->size,
                    .seeded = game->recipe.generator != NULL,
                    .seed = game->recipe.seed,
                    .assisted = game->assisted};
    if (result.seeded)
        snprintf(result.generator, sizeof result.generator, "%s", game->recipe.generator->name);
    return result;
}

/* Like this game's, with a new seed. */
static meiro_recipe recipe_after(const walk *game)
{
    meiro_recipe recipe = game->recipe.generator ? game->recipe : meiro_recipe_default(0);
    recipe.size = game->maze->size;
    recipe.seed = seed_random();
    return recipe;
}

static meiro_point larger(meiro_point size)
{
    const meiro_point grown = {size.x + 2, size.y + 2, size.z + 1};
    return meiro_size_check(grown, &(meiro_error){0}) ? grown : size;
}

/* Leaves *game all zeros if the maze could not be made. */
static bool make_game(ui *app, const screen *under, const meiro_recipe *recipe, walk *game)
{
    meter bar;
    meiro_error error;
    const meiro_progress *progress = meter_start(&bar, app, under);
    meiro_maze *maze = meiro_carve(recipe, progress, &error);
    *game = (walk){0};
    if (maze && walk_start(game, maze, recipe, progress, &error))
        return true;
    walk_free(game);
    dialog_fail(app, under, "No maze was made", &error);
    return false;
}

static phrase verdict_of(const walk *game, const session *saving)
{
    phrase words = {""};
    phrase_add(&words, "%s in %s. ", words_count(game->steps, "step").text,
               words_duration(saving->label.play_ms).text);
    if (game->shortest == WALK_NO_ROUTE)
        phrase_add(&words, "Only a ghost could have.");
    else if (game->steps == game->shortest)
        phrase_add(&words, "That is the shortest route!");
    else
        phrase_add(&words, "The shortest route is %s.", words_count(game->shortest, "step").text);
    if (game->assisted)
        phrase_add(&words, " (Assisted.)");
    return words;
}

/* Shows the ending, and starts the *next game if the player asks for one. */
static void end_game(ui *app, walk_play *play, session *saving, walk *next)
{
    static const hint choices[] = {{{ACTION_NEW_GAME}, "a new maze"},
                                   {{ACTION_LARGER}, "a larger maze"},
                                   {{ACTION_REPLAY}, "replay your route"},
                                   {{0}, NULL}};
    const screen under = cockpit_screen(&play->seat);
    score result = score_of(&play->game);
    session_finish(app, saving, &result);
    cockpit_settle(&play->seat);
    const phrase verdict = verdict_of(&play->game, saving);
    while (!app->leaving && !next->maze) {
        const action what =
            ending_ask(app, &under, "You reached the goal", verdict.text, saving, choices);
        meiro_recipe recipe = recipe_after(&play->game);
        if (what == ACTION_LARGER)
            recipe.size = larger(recipe.size);
        if (what == ACTION_REPLAY)
            replay_show(app, &play->game);
        else if (!app->leaving)
            make_game(app, &under, &recipe, next);
    }
}

static void play_on(ui *app, walk_play *play, session *saving, walk *next)
{
    const screen under = cockpit_screen(&play->seat);
    while (!app->leaving && !play->game.won && !next->maze) {
        if (walk_play_next(play) != ACTION_SETTINGS)
            continue;
        meiro_recipe recipe = recipe_after(&play->game);
        if (settings_screen(app, walk_play_preview, play, &recipe))
            make_game(app, &under, &recipe, next);
    }
    if (play->game.won)
        end_game(app, play, saving, next);
    session_close(app, saving);
}

/* Plays one game, resumed from `path` unless that is NULL, and leaves the next one in *game. */
static bool play_one(ui *app, walk *game, const char *path)
{
    walk_play play = {.game = *game};
    session saving = {.kind = &walk_schema, .labeller = label_game, .state = &play.game};
    *game = (walk){0};
    if (!path)
        session_begin(app, &saving);
    else if (!session_resume(app, &saving, path))
        return false;
    walk_play_init(&play, app);
    play_on(app, &play, &saving, game);
    walk_play_free(&play);
    return true;
}

void walk_screen_play(ui *app, walk *game)
{
    while (game->maze)
        play_one(app, game, NULL);
}

void walk_screen_new(ui *app, meiro_recipe recipe)
{
    walk game;
    if (make_game(app, NULL, &recipe, &game))
        walk_screen_play(app, &game);
}

bool walk_screen_resume(ui *app, const char *path)
{
    walk next = {0};
    const bool opened = play_one(app, &next, path);
    walk_screen_play(app, &next);
    return opened;
}

void walk_screen_try(ui *app, meiro_maze *maze)
{
    static const hint hints[] = {
        {{ACTION_ADVANCE, ACTION_TURN_LEFT, ACTION_BACK, ACTION_TURN_RIGHT}, "move"},
        {{ACTION_CLIMB_UP, ACTION_CLIMB_DOWN}, "climb"},
        {{ACTION_HELP}, "help"},
        {{ACTION_SKIP}, "go back"},
        {{0}, NULL}};
    walk_play play = {0};
    meter bar;
    meiro_error error;
    if (walk_start(&play.game, maze, NULL, meter_start(&bar, app, NULL), &error)) {
        walk_play_init(&play, app);
        play.hooks.hints = hints;
        play.seat.caption = (phrase){"Play-test"};
        walk_play_practice(&play, NULL, "");
        /* Quitting a test goes back; a hang-up will be reported again. */
        app->leaving = UI_STAYING;
    } else {
        dialog_fail(app, NULL, "This maze cannot be played", &error);
    }
    walk_play_free(&play);
}
