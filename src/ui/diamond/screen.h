#ifndef MEIRO_UI_DIAMOND_SCREEN_H
#define MEIRO_UI_DIAMOND_SCREEN_H

#include "ui/ui.h"

/* From the title menu: asks how to start, and runs until `leaving` is set or that is cancelled. */
void diamond_screen_offer(ui *app, const screen *under);

/* The same, with the seed of the computer's play in the first game. */
void diamond_screen_new(ui *app, const screen *under, uint64_t seed);

/* False if the save could not be opened, which the player has been told. */
bool diamond_screen_resume(ui *app, const char *path);

#endif
