/* A quest from the choice of hero to the ending. These return when it is left or cancelled. */
#ifndef MEIRO_UI_QUEST_SCREEN_H
#define MEIRO_UI_QUEST_SCREEN_H

#include "ui/game_loop.h"

/* The game_screen of quest_type. */
engine *quest_screen(ui *app, engine *game);

/* Asks for a hero, and whether to play today's quest. */
void quest_screen_offer(ui *app, const screen *under);

/* Asks for a hero if the setup has none. Its maze is NULL or has passed quest_check_world. */
void quest_screen_new(ui *app, game_setup setup);

/* Plays a world, which it frees, with no save and no score, until it is over or left. */
void quest_screen_try(ui *app, meiro_maze *world, quest_kind hero);

#endif
