/* The screens at a table that show no game. Each returns once `leaving` is set, or as it says. */
#ifndef MEIRO_UI_TABLE_LOBBY_H
#define MEIRO_UI_TABLE_LOBBY_H

#include "ui/table/visit.h"

/* Knocking, the lobby and the countdown. The game's first frame ends it. */
void lobby_show(visit *here);

/* Says that the table is gone, for that long. */
void lobby_wait_for_table(visit *here, int ms);

/* Shows the ending that the table sent, over the game's screen. */
void lobby_show_ending(visit *here, const screen *under);

#endif
