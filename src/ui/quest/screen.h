#ifndef MEIRO_UI_QUEST_SCREEN_H
#define MEIRO_UI_QUEST_SCREEN_H

#include "core/maze.h"
#include "game/quest/kind.h"
#include "ui/ui.h"

/* From the title menu: asks how to start, and runs until `leaving` is set or that is cancelled. */
void quest_screen_offer(ui *app, const screen *under);

/* False if the save could not be opened, which the player has been told. */
bool quest_screen_resume(ui *app, const char *path);

/*
 * Plays until `leaving` is set or a choice is cancelled. If `hero` is QUEST_NOTHING, it asks for
 * one. It takes over `world`, which is NULL or has passed quest_check_world.
 */
void quest_screen_play(ui *app, quest_kind hero, uint64_t seed, meiro_maze *world);

#endif
