#include "ui/game_loop.h"

#include "replay/recording.h"
#include "ui/session.h"
#include "ui/widget/dialog.h"
#include "ui/widget/meter.h"

#include <stdlib.h>

/* A finished game whose result is stored nowhere yet. */
typedef struct unstored_result {
    engine *game;
    struct unstored_result *next;
} unstored_result;

engine *game_loop_start(ui *app, const screen *under, const game_type *type,
                        const game_setup *setup, const char *failure)
{
    meter bar;
    meiro_error error;
    engine *game = engine_start(type, setup, meter_start(&bar, app, under), &error);
    if (!game)
        dialog_fail(app, under, failure, &error);
    return game;
}

static void give_up(ui *app, engine *game)
{
    const char *cause = engine_autosave(game)->trouble.cause;
    if (!engine_waits_in_save(game)) {
        meiro_fail(&app->exit_message, 0, "the game's result was not saved: %s", cause);
        app->unsaved = true;
    } else if (!app->unsaved) {
        meiro_fail(&app->exit_message, 0, "%s; 'meiro resume' tries again", cause);
    }
    engine_free(game);
}

static void keep_for_retry(ui *app, engine *game)
{
    unstored_result *kept = malloc(sizeof *kept);
    if (!kept) {
        give_up(app, game);
        return;
    }
    *kept = (unstored_result){game, app->unstored_results};
    app->unstored_results = kept;
}

/* Whether the result is now in the scores, or in a save from which it will reach them. */
static bool store_result(engine *game)
{
    const autosave *saving = engine_autosave(game);
    return engine_commit(game, NULL) || (saving->save && save_holds_result(saving->save));
}

static void retry_results(ui *app, bool last_time)
{
    for (unstored_result **link = &app->unstored_results; *link;) {
        unstored_result *kept = *link;
        if (store_result(kept->game)) {
            engine_free(kept->game);
        } else if (last_time) {
            give_up(app, kept->game);
        } else {
            link = &kept->next;
            continue;
        }
        *link = kept->next;
        free(kept);
    }
}

void game_loop_retry_results(ui *app)
{
    retry_results(app, false);
}

void game_loop_end(ui *app)
{
    retry_results(app, true);
}

/* Plays a game whose session is open, and returns the next. */
static engine *play_one(ui *app, engine *game, game_screen *play)
{
    meiro_error error;
    engine *next = NULL;
    if (recording_follow(game, &error))
        next = play(app, game);
    else
        dialog_fail(app, NULL, "The game cannot be played", &error);
    session_close(app);
    game_loop_retry_results(app);
    if (engine_autosave(game)->open)
        keep_for_retry(app, game);
    else
        engine_free(game);
    return next;
}

void game_loop_play(ui *app, engine *game, game_screen *play)
{
    while (game) {
        session open = {.saving = engine_autosave(game), .game = game};
        session_begin(app, &open);
        game = play_one(app, game, play);
    }
}

bool game_loop_resume(ui *app, const game_type *type, const char *path, game_screen *play)
{
    meiro_error error;
    engine *game = engine_new(type, &error);
    if (!game) {
        session_refuse(app, path, error.cause);
        return false;
    }
    session open = {.saving = engine_autosave(game), .game = game};
    if (!session_resume(app, &open, path)) {
        engine_free(game);
        return false;
    }
    game_loop_play(app, play_one(app, game, play), play);
    return true;
}
