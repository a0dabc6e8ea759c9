/* The unfinished games, of every kind. */
#ifndef MEIRO_UI_SAVES_H
#define MEIRO_UI_SAVES_H

#include "store/save_list.h"
#include "ui/widget/menu.h"

/* Whether the save can be played, perhaps after a take-over. */
bool saves_playable(const save_entry *entry);

/* The menu row of one of `saves`, in `cols` columns. It looks different from the others' rows. */
menu_row saves_row(const ui *app, const save_list *saves, const save_entry *entry, int cols);

/* Plays the save, or says why not and returns false. */
bool saves_resume(ui *app, const save_entry *entry);

/* Removes the save, if the player confirms. */
void saves_abandon(ui *app, const screen *under, const save_entry *entry);

#endif
