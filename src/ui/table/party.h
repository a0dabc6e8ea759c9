/* The quest at a table, on the first-person screen. */
#ifndef MEIRO_UI_TABLE_PARTY_H
#define MEIRO_UI_TABLE_PARTY_H

#include "ui/table/visit.h"

/* Plays or watches to the end, and shows that, until `leaving` is set. */
void party_screen(visit *here, engine *game);

#endif
