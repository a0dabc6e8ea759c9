#include "ui/saves.h"

#include "core/bounds.h"
#include "engine/diamond_type.h"
#include "engine/quest_type.h"
#include "engine/walk_type.h"
#include "store/edit_schema.h"
#include "store/guest.h"
#include "ui/diamond/screen.h"
#include "ui/editor/screen.h"
#include "ui/quest/screen.h"
#include "ui/session.h"
#include "ui/table/screen.h"
#include "ui/walk/screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/hints.h"

#include <string.h>

static const struct {
    const game_type *type;
    game_screen *play;
} games[] = {
    {&walk_type, walk_screen},
    {&quest_type, quest_screen},
    {&diamond_type, diamond_screen},
};

bool saves_playable(const save_entry *entry)
{
    return entry->status == SAVE_READY || entry->status == SAVE_IN_USE;
}

/* One more than the newer saves whose titles have the same first `length` bytes. */
static int number_among_alike(const save_list *saves, const save_entry *entry, int length)
{
    int number = 1;
    for (const save_entry *newer = saves->entries; newer < entry; newer++)
        number += strncmp(newer->label.title, entry->label.title, (size_t)length) == 0;
    return number;
}

menu_row saves_row(const ui *app, const save_list *saves, const save_entry *entry, int cols)
{
    enum { NUMBER_COLS = sizeof " (99)" - 1 };
    static const char *const states[] = {
        [SAVE_READY] = "",      [SAVE_IN_USE] = "in use",     [SAVE_DAMAGED] = "damaged",
        [SAVE_NEWER] = "newer", [SAVE_FINISHED] = "finished", [SAVE_UNAVAILABLE] = "unreadable"};
    const save_label *label = &entry->label;
    const char *state = states[entry->status];
    const int title_cols = meiro_max(1, cols - NUMBER_COLS - canvas_measure(state) - 1);
    const int number = number_among_alike(saves, entry, title_cols);
    menu_row row = {0};
    phrase_add(&row.label, "%s", label->title);
    if (number > 1)
        phrase_add(&row.value, "(%d)", number);

    /* The title tells saves apart, so the progress gives way to it, and goes into the help. */
    phrase beside = row.value;
    phrase_add(&beside, "%s%s", number > 1 ? " " : "", *state ? state : label->progress);
    if (*state || canvas_measure(label->title) + canvas_measure(beside.text) < cols)
        row.value = beside;
    else
        phrase_add(&row.help, "%s. ", words_capital(label->progress).text);

    if (entry->status == SAVE_READY)
        phrase_add(&row.help, "Played for %s", words_duration(label->play_ms).text);
    else if (entry->status == SAVE_IN_USE && table_kind_of_save(entry->kind))
        phrase_add(&row.help, "Its table is open; %s goes there",
                   hints_key(app, ACTION_CHOOSE).text);
    else if (entry->status == SAVE_IN_USE)
        phrase_add(&row.help, "Open elsewhere");
    else
        phrase_add(&row.help, "%s", entry->obstacle.cause);
    if (entry->status == SAVE_IN_USE)
        hints_mention(app, &row.help, "; ", ACTION_CHOOSE, " takes it over");
    hints_mention(app, &row.help, "; ", ACTION_ABANDON, " abandons it");
    phrase_add(&row.help, ".");
    return row;
}

bool saves_resume(ui *app, const save_entry *entry)
{
    if (saves_playable(entry) && strcmp(entry->kind, edit_schema.name) == 0 && !guest_name())
        return editor_screen_resume(app, entry->path);
    for (size_t i = 0; saves_playable(entry) && i < sizeof games / sizeof games[0]; i++)
        if (strcmp(entry->kind, games[i].type->schema->name) == 0)
            return game_loop_resume(app, games[i].type, entry->path, games[i].play);
    const table_kind *shared = saves_playable(entry) ? table_kind_of_save(entry->kind) : NULL;
    if (shared) {
        meiro_error error;
        const bool stayed = table_screen_resume(app, shared, entry, &error);
        if (!stayed)
            dialog_tell(app, NULL, "Tables", "%s.", words_capital(error.cause).text);
        return stayed;
    }
    session_refuse(app, entry->path,
                   saves_playable(entry) ? "it is a kind of game from a later release"
                                         : entry->obstacle.cause);
    return false;
}

void saves_abandon(ui *app, const screen *under, const save_entry *entry)
{
    const bool held = entry->status == SAVE_IN_USE;
    phrase text = {""};
    phrase_add(&text, "%s%s", held ? "This ends the meiro that has it open: " : "",
               entry->label.title);
    if (dialog_choose(app, under, "Abandon this game?", text.text,
                      LABELS("Keep it", "Abandon it for good")) != 1)
        return;
    meiro_error error;
    if ((held && !save_take_over(entry->path, NULL, &error)) || !save_abandon(entry->path, &error))
        dialog_fail(app, under, "The game was kept", &error);
}
