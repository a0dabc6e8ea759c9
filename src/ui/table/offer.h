/* Choosing a table to join, to watch or to host. */
#ifndef MEIRO_UI_TABLE_OFFER_H
#define MEIRO_UI_TABLE_OFFER_H

#include "table/meeting.h"
#include "table/protocol.h"
#include "ui/ui.h"

/* "ann's race". */
phrase table_offer_name(const open_table *listed);

/* Lists the open tables and the games to host, and goes to the one that is chosen. */
void table_offer(ui *app, const screen *under);

/* Lists the open tables. Returns false if none is chosen, and otherwise sets `host_name`. */
bool table_offer_choose(ui *app, const char *title, char host_name[PERSON_NAME_SIZE]);

#endif
