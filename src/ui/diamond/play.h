/* A game of Diamond on the board's screen. */
#ifndef MEIRO_UI_DIAMOND_PLAY_H
#define MEIRO_UI_DIAMOND_PLAY_H

#include "engine/engine.h"
#include "ui/diamond/board_display.h"
#include "ui/widget/message_log.h"

extern const char diamond_help[];

/* The display of a view of diamond_type, which must outlive it. */
board_display diamond_display(ui *app, const game_view *view);

/* Makes it the display of a game at a table. `seats` must outlive it. */
void diamond_display_seat(board_display *shown, const board_seats *seats);

typedef struct diamond_player {
    engine *game;
    board_display shown;
    message_log messages;
} diamond_player;

/* Shows the events of the engine's last command. */
void diamond_play_report(diamond_player *play);

/* Plays until the game is over or `leaving` is set. */
void diamond_play_on(diamond_player *play);

#endif
