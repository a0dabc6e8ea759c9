/* The plain game from start to ending, and on to the next maze. These return when it is left. */
#ifndef MEIRO_UI_WALK_SCREEN_H
#define MEIRO_UI_WALK_SCREEN_H

#include "core/generate.h"
#include "ui/game_loop.h"

/* The game_screen of walk_type. */
engine *walk_screen(ui *app, engine *game);

void walk_screen_new(ui *app, meiro_recipe recipe);

/* Plays a maze, which it frees, with no save and no score, until it is won or left. */
void walk_screen_try(ui *app, meiro_maze *maze);

#endif
