/*
 * Today's maze and today's quest, and how they reach the leaderboard. A failure to get there does
 * not disturb play: leaderboard_screen tries again, and reports it.
 */
#ifndef MEIRO_UI_TODAY_H
#define MEIRO_UI_TODAY_H

#include "engine/engine.h"
#include "ui/ui.h"

meiro_recipe today_maze(void);

/* These do nothing for any other game. Call the second before the finished game is committed. */
void today_count_start(engine *game);
void today_add_result(const ui *app, engine *game);

/* Puts the player on the leaderboard or takes them off it, as their setting says. */
bool today_apply_setting(const settings *chosen, meiro_error *error);

#endif
