#ifndef MEIRO_UI_DIAMOND_GAME_SCREEN_H
#define MEIRO_UI_DIAMOND_GAME_SCREEN_H

#include "game/diamond/game.h"
#include "ui/diamond/table.h"

/* The table of a game, which must outlive it. */
table game_screen_seat(ui *app, diamond_game *game);

/* Plays until the game is over or `leaving` is set. */
void game_screen_play(table *seat);

/* How many sides people play. */
int game_screen_people(const diamond_game *game);

#endif
