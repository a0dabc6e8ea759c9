#include "ui/widget/file_prompt.h"

#include "ui/widget/completion.h"
#include "ui/widget/dialog.h"

#include <string.h>

/* The bytes of names that are listed at once, which fill about three rows. */
enum { LISTED_BYTES = 130 };

/* As many of the names as fit, from the one that Tab gives next. */
static phrase list_of(const completion *found)
{
    if (found->count < 2)
        return phrase_of(found->count ? "" : "No file starts like that.");
    phrase text = {""};
    size_t listed = 0;
    for (; listed < found->count; listed++) {
        const char *name = found->names[(found->next + listed) % found->count];
        if (listed > 0 && strlen(text.text) + strlen(name) > LISTED_BYTES)
            break;
        phrase_add(&text, "%s%.*s", listed ? "  " : "", LISTED_BYTES, name);
    }
    if (listed < found->count)
        phrase_add(&text, "  and %zu more", found->count - listed);
    canvas_clean(text.text);
    return text;
}

bool file_prompt_ask(ui *app, const screen *under, const char *title, char path[PATH_MAX])
{
    char typed[PATH_MAX];
    memcpy(typed, path, sizeof typed);
    question asked = {under, title, typed, sizeof typed, .takes_tab = true};
    completion found = {0};
    dialog_reply reply;
    while ((reply = dialog_edit(app, &asked)) == DIALOG_TAB) {
        /* An edit clears the note, so while that lists the names they still fit what was typed. */
        if (found.count > 1 && *asked.note.text)
            completion_next(&found, typed);
        else
            completion_start(&found, typed);
        asked.note = list_of(&found);
    }
    completion_free(&found);
    if (reply != DIALOG_ENTER || !*typed)
        return false;
    if (completion_expand(typed, path))
        return true;
    dialog_tell(app, under, title, "The path is too long.");
    return false;
}

bool file_prompt_retry(ui *app, const screen *under, const meiro_error *error,
                       char wall[SOURCE_WALL_SIZE])
{
    if (!strstr(error->cause, "--wall")) {
        dialog_fail(app, under, "No maze was opened", error);
        return false;
    }
    question asked = {.under = under,
                      .title = "What is wall?",
                      .size = SOURCE_WALL_SIZE,
                      .note = phrase_of("%s", error->cause)};
    asked.text = wall;
    return dialog_edit(app, &asked) == DIALOG_ENTER && *wall;
}
