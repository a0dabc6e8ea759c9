/* A whole stay at a table. Each function returns when it is left. */
#ifndef MEIRO_UI_TABLE_SCREEN_H
#define MEIRO_UI_TABLE_SCREEN_H

#include "store/save_list.h"
#include "table/client.h"
#include "ui/ui.h"

/* Goes to a host's table. False, with the cause, if there is none or it sends this terminal away.
 */
bool table_screen(ui *app, const char *host, entry_wish wish, quest_kind hero, meiro_error *error);

/* Opens a table for a game of that kind that was just started, which it frees, and goes to it. */
bool table_screen_host(ui *app, const table_kind *kind, engine *game, bool open,
                       meiro_error *error);

/* Goes to the table of a save of that kind, which it opens unless it is in use. */
bool table_screen_resume(ui *app, const table_kind *kind, const save_entry *entry,
                         meiro_error *error);

#endif
