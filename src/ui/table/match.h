/* Diamond at a table, on the board's screen. */
#ifndef MEIRO_UI_TABLE_MATCH_H
#define MEIRO_UI_TABLE_MATCH_H

#include "ui/table/visit.h"

/* Plays or watches to the end, and shows that, until `leaving` is set. */
void match_screen(visit *here, engine *game);

#endif
