#include "ui/session.h"

#include "ui/widget/dialog.h"
#include "ui/widget/meter.h"

#include <string.h>

enum {
    LONGEST_THOUGHT_MS = 60 * 1000, /* a longer pause is a break, and is not play time */
    REST_AFTER_FAILURE = 50         /* times as long as the attempt took, so play stays quick */
};

static bool is_over(const session *open)
{
    return open->game && engine_status(open->game) != GAME_PLAYING;
}

bool session_store(ui *app)
{
    session *open = app->game;
    const int64_t began = term_now();
    meter bar;
    /* On the way out there is no later chance, so nothing may cancel it. */
    const meiro_progress *progress = app->leaving ? NULL : meter_start(&bar, app, NULL);
    const bool stored =
        open->game ? engine_commit(open->game, progress) : autosave_commit(open->saving, progress);
    const int64_t took = term_now() - began;
    open->next_try = !stored && took > 2 ? began + REST_AFTER_FAILURE * took : 0;
    return stored;
}

static void store_before_frame(ui *app, void *state)
{
    const session *open = state;
    if (term_now() >= open->next_try)
        session_store(app);
}

/* Counts the time up to an input as play. */
static void count_time(void *state)
{
    session *open = state;
    const int64_t now = term_now(), pause = now - open->last_input;
    if (!is_over(open))
        open->saving->label.play_ms +=
            (uint64_t)(pause < LONGEST_THOUGHT_MS ? pause : LONGEST_THOUGHT_MS);
    open->last_input = now;
}

/* Once a game is over, its ending reports any failure. */
static const char *save_failure(const void *state)
{
    const session *open = state;
    return is_over(open) ? "" : open->saving->trouble.cause;
}

static void attach(ui *app, session *open)
{
    static const ui_game_hooks hooks = {store_before_frame, count_time, save_failure};
    open->last_input = term_now();
    app->game = open;
    app->game_hooks = &hooks;
}

void session_begin(ui *app, session *open)
{
    autosave_begin(open->saving);
    attach(app, open);
}

static save_status try_open(ui *app, session *open, const char *path, meiro_error *error)
{
    meter bar;
    return autosave_open(open->saving, path, meter_start(&bar, app, NULL), error);
}

void session_refuse(ui *app, const char *path, const char *cause)
{
    /* On a line of its own, the name is not broken in two. */
    const char *name = strrchr(path, '/') + 1;
    dialog_tell(app, NULL, "This game cannot be opened", "%s\n%s\nIt is left as it was, in %.*s",
                name, cause, (int)(name - path), path);
}

static bool confirm_take_over(ui *app, bool holder_is_saving)
{
    phrase text = {"Another meiro has this game open, perhaps over a link that dropped. "
                   "Taking it over ends that copy. "};
    phrase_add(&text, holder_is_saving
                          ? "No move is lost."
                          : "That copy has been failing to save, so its latest moves may be lost.");
    return dialog_choose(app, NULL, "This game is in use", text.text,
                         LABELS("Take it over", "Leave it")) == 0;
}

bool session_resume(ui *app, session *open, const char *path)
{
    meiro_error error;
    bool moves_lost = false;
    save_status status = try_open(app, open, path, &error);
    if (status == SAVE_IN_USE) {
        if (!confirm_take_over(app, save_holder_is_saving(path)))
            return false;
        if (save_take_over(path, &moves_lost, &error))
            status = try_open(app, open, path, &error);
    }
    if (status != SAVE_READY) {
        if (!error.cancelled)
            session_refuse(app, path, error.cause);
        return false;
    }
    if (moves_lost)
        dialog_tell(app, NULL, "Moves may have been lost",
                    "The other copy could not save as it ended. "
                    "The game goes on from the last move that it did save.");
    attach(app, open);
    return true;
}

void session_close(ui *app)
{
    session *open = app->game;
    autosave *saving = open->saving;
    const bool stored = session_store(app);
    app->game = NULL;
    if (!stored && is_over(open) && !(saving->save && save_holds_result(saving->save)))
        return;
    const char *ended =
        saving->save && save_is_taken_over(saving->save) ? "another meiro took this game over" : "";
    if (!stored && !is_over(open)) {
        meiro_fail(&app->exit_message, 0, "%s%sthe game was not saved: %s", ended,
                   *ended ? "; " : "", saving->trouble.cause);
        app->unsaved = true;
    } else if (*ended && !app->unsaved) {
        meiro_fail(&app->exit_message, 0, "%s", ended);
    } else if (!stored && app->leaving == UI_QUITTING && !app->unsaved) {
        meiro_fail(&app->exit_message, 0, "the result is kept until the scores can take it: %s",
                   saving->trouble.cause);
    }
    autosave_close(saving);
}

void session_discard(ui *app)
{
    const session *open = app->game;
    if (open)
        autosave_discard(open->saving);
    app->game = NULL;
}
