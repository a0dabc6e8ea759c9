/* The plain game from start to ending, and on to the next maze. These return when it is left. */
#ifndef MEIRO_UI_WALK_SCREEN_H
#define MEIRO_UI_WALK_SCREEN_H

#include "game/walk.h"
#include "ui/ui.h"

/* Plays a game that has been started, and frees it. */
void walk_screen_play(ui *app, walk *game);

void walk_screen_new(ui *app, meiro_recipe recipe);

/* False if the save could not be opened, which the player has been told. */
bool walk_screen_resume(ui *app, const char *path);

/* Plays a maze, which it frees, with no save and no score, until it is won or left. */
void walk_screen_try(ui *app, meiro_maze *maze);

#endif
