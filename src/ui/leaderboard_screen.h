/* The rankings of today's games, for the screen and for `meiro board`. */
#ifndef MEIRO_UI_LEADERBOARD_SCREEN_H
#define MEIRO_UI_LEADERBOARD_SCREEN_H

#include "store/leaderboard_read.h"
#include "ui/ui.h"

/* Leaves out the time where `cols` are few. Nothing that it writes is a control code. */
void leaderboard_write(FILE *out, int cols, const leaderboard *board);

void leaderboard_screen(ui *app, const screen *under);

#endif
