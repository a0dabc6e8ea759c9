#include "ui/session.h"

#include "ui/widget/dialog.h"
#include "ui/widget/meter.h"

#include <string.h>

enum {
    LONGEST_THOUGHT_MS = 60 * 1000, /* a longer pause is a break, and is not play time */
    REST_AFTER_FAILURE = 50         /* times as long as the attempt took, so play stays quick */
};

static void store(ui *app, void *game)
{
    session_store(app, game);
}

/* Counts the time up to an input as play. */
static void count_time(void *state)
{
    session *game = state;
    const int64_t now = term_now(), pause = now - game->last_input;
    game->label.play_ms += (uint64_t)(pause < LONGEST_THOUGHT_MS ? pause : LONGEST_THOUGHT_MS);
    game->last_input = now;
}

static const char *save_failure(const void *state)
{
    return ((const session *)state)->trouble.cause;
}

static void attach(ui *app, session *game)
{
    static const ui_game_hooks hooks = {store, count_time, save_failure};
    game->last_input = term_now();
    app->game = game;
    app->game_hooks = &hooks;
}

static void detach(ui *app, session *game)
{
    game->save = NULL;
    app->game = NULL;
}

void session_begin(ui *app, session *game)
{
    game->label = (save_label){0};
    game->labeller(game->state, &game->label);
    game->save = save_new(game->kind, game->state, game->label.title, &game->trouble);
    attach(app, game);
}

static save_status try_open(ui *app, session *game, const char *path, meiro_error *error)
{
    meter bar;
    return save_open(&game->save, path, game->kind, game->state, &game->label,
                     meter_start(&bar, app, NULL), error);
}

void session_refuse(ui *app, const char *path, const char *cause)
{
    /* On a line of its own, the name is not broken in two. */
    const char *name = strrchr(path, '/') + 1;
    dialog_tell(app, NULL, "This game cannot be opened", "%s\n%s\nIt is left as it was, in %.*s",
                name, cause, (int)(name - path), path);
}

bool session_resume(ui *app, session *game, const char *path)
{
    meiro_error error;
    save_status status = try_open(app, game, path, &error);
    if (status == SAVE_IN_USE) {
        if (dialog_choose(app, NULL, "This game is in use",
                          "Another meiro has this game open, perhaps over a link that dropped. "
                          "Taking it over ends that copy. No move is lost.",
                          LABELS("Take it over", "Leave it")) != 0)
            return false;
        if (save_take_over(path, NULL, &error))
            status = try_open(app, game, path, &error);
    }
    if (status == SAVE_READY)
        attach(app, game);
    else if (!error.cancelled)
        session_refuse(app, path, error.cause);
    return status == SAVE_READY;
}

void session_store(ui *app, session *game)
{
    const int64_t began = term_now();
    if (!game->save || began < game->next_try)
        return;
    meter bar;
    meiro_error error;
    game->labeller(game->state, &game->label);
    /* On the way out there is no later chance, so nothing may cancel it. */
    if (save_commit(game->save, &game->label, app->leaving ? NULL : meter_start(&bar, app, NULL),
                    &error)) {
        *game->trouble.cause = '\0';
        return;
    }
    game->trouble = error;
    const int64_t took = term_now() - began;
    game->next_try = took > 2 ? began + REST_AFTER_FAILURE * took : 0;
}

void session_close(ui *app, session *game)
{
    if (app->game != game)
        return;
    game->next_try = 0;
    session_store(app, game);
    if (*game->trouble.cause)
        meiro_fail(&app->parting, 0, "the game was not saved: %s", game->trouble.cause);
    save_close(game->save);
    detach(app, game);
}

void session_finish(ui *app, session *game, score *result)
{
    snprintf(result->title, sizeof result->title, "%s", game->label.title);
    result->play_ms = game->label.play_ms;
    if (game->save && save_finish(game->save, result, &game->trouble))
        *game->trouble.cause = '\0';
    else
        save_close(game->save);
    detach(app, game);
}

void session_discard(ui *app, session *game)
{
    if (game->save)
        save_discard(game->save);
    detach(app, game);
}
