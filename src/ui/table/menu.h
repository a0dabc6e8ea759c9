/* The list of all who are at the table, from which the host lets people in and removes them. */
#ifndef MEIRO_UI_TABLE_MENU_H
#define MEIRO_UI_TABLE_MENU_H

#include "ui/table/visit.h"

/* What a member is doing: "host", "away", "knocks to play". */
const char *table_menu_role(const roster *company, int index);

void table_menu(visit *here, const screen *under);

#endif
