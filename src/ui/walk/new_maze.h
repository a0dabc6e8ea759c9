/* Choosing the size and the difficulty of a new maze. */
#ifndef MEIRO_UI_WALK_NEW_MAZE_H
#define MEIRO_UI_WALK_NEW_MAZE_H

#include "core/generate.h"
#include "ui/ui.h"

/* Sets *recipe. False if it was cancelled. */
bool new_maze_ask(ui *app, const screen *under, meiro_recipe *recipe);

#endif
