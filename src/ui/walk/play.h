/* The plain maze game on the first-person screen. */
#ifndef MEIRO_UI_WALK_PLAY_H
#define MEIRO_UI_WALK_PLAY_H

#include "ui/maze/screen.h"

extern const char walk_play_help[];
extern const maze_painter walk_painter;

/* The plain game's `report` and `auto_move_ended`, of its maze_hooks. */
void walk_play_report(maze_screen *play, const game_command *order);
void walk_play_offer_goal(maze_screen *play);

/* maze_screen_init for a game of walk_type, with its hints, help and caption. */
void walk_play_init(maze_screen *play, ui *app, engine *game);

/* maze_screen_next, having told the engine of any aid that the screen is about to show. */
action walk_play_next(maze_screen *play);

/* settings_screen, with this game's scene as the preview. */
bool walk_play_settings(maze_screen *play, meiro_recipe *recipe);

/*
 * Plays a game that is not saved, until it is won, skipped or left. `prompt` may be NULL, or is
 * called before each frame. `closing_words` are shown at the goal.
 */
void walk_play_practice(maze_screen *play, void (*prompt)(maze_display *shown),
                        const char *closing_words);

#endif
