/* A race on the first-person screen. */
#ifndef MEIRO_UI_TABLE_RACE_H
#define MEIRO_UI_TABLE_RACE_H

#include "ui/maze/display.h"
#include "ui/table/visit.h"

extern const maze_painter race_painter;

/* Plays or watches to the end, and shows that, until `leaving` is set. */
void race_screen(visit *here, engine *game);

#endif
