#include "engine/autosave.h"

#include <stdio.h>

void autosave_begin(autosave *saving)
{
    saving->open = true;
    saving->label = (save_label){0};
    *saving->trouble.cause = '\0';
}

save_status autosave_open(autosave *saving, const char *path, const meiro_progress *progress,
                          meiro_error *error)
{
    const save_status status = save_open(&saving->save, path, saving->schema, saving->state,
                                         &saving->label, progress, error);
    saving->open = status == SAVE_READY;
    return status;
}

/* Brings the label up to date, and makes the save if there is none yet. */
static bool prepare(autosave *saving)
{
    saving->labeller(saving->state, &saving->label);
    if (!saving->save)
        saving->save =
            save_new(saving->schema, saving->state, saving->label.title, &saving->trouble);
    return saving->save != NULL;
}

static void forget_save(autosave *saving)
{
    saving->save = NULL;
    saving->open = false;
}

bool autosave_commit(autosave *saving, const meiro_progress *progress)
{
    if (!saving->open)
        return true;
    if (!prepare(saving) || !save_commit(saving->save, &saving->label, progress, &saving->trouble))
        return false;
    *saving->trouble.cause = '\0';
    return true;
}

bool autosave_finish(autosave *saving, score *result)
{
    if (!prepare(saving))
        return false;
    snprintf(result->title, sizeof result->title, "%s", saving->label.title);
    result->play_ms = saving->label.play_ms;
    if (!save_finish(saving->save, result, &saving->trouble))
        return false;
    *saving->trouble.cause = '\0';
    forget_save(saving);
    return true;
}

void autosave_discard(autosave *saving)
{
    if (saving->save)
        save_discard(saving->save);
    *saving->trouble.cause = '\0';
    forget_save(saving);
}

void autosave_close(autosave *saving)
{
    save_close(saving->save);
    forget_save(saving);
}
