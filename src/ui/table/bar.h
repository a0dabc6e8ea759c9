/* The rows under every screen at a table, with the players and the chat; and the table's keys. */
#ifndef MEIRO_UI_TABLE_BAR_H
#define MEIRO_UI_TABLE_BAR_H

#include "ui/ui.h"

/* Their `table` is a visit. */
extern const ui_table_hooks table_bar;

#endif
