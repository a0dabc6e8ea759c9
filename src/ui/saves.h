/* The unfinished games, of every kind. */
#ifndef MEIRO_UI_SAVES_H
#define MEIRO_UI_SAVES_H

#include "store/save_list.h"
#include "ui/widget/menu.h"

/* Whether it can be played, perhaps after a take-over. */
bool saves_playable(const save_entry *entry);

/* The row of one of `saves`, which looks like no other where label and value share `cols`. */
menu_row saves_row(const ui *app, const save_list *saves, const save_entry *entry, int cols);

/* Plays it, or says why not and returns false. */
bool saves_resume(ui *app, const save_entry *entry);

/* Removes it, if the player confirms. */
void saves_abandon(ui *app, const screen *under, const save_entry *entry);

#endif
