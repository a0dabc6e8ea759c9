/* Draws the frame that a replay is at, by the means that its game's own screen uses. */
#ifndef MEIRO_UI_REPLAY_DISPLAY_H
#define MEIRO_UI_REPLAY_DISPLAY_H

#include "replay/games.h"
#include "ui/maze/display.h"

/* It points into itself, so it stays where it is from replay_display_init on. */
typedef struct replay_display {
    replay_frame frame;
    maze_display shown; /* its caption, messages and hints also serve a board */
    board_layout board;
} replay_display;

void replay_display_init(replay_display *display, ui *app, const hint *hints);

/* Takes the frame that a playback is at, and puts the words of its events on the message line. */
void replay_display_set(replay_display *display, const replay_game *game, const playback *playing);

/* The state is a replay_display that has been given a frame. */
void replay_display_draw(ui *app, void *state);

#endif
