/*
 * Plays any game in a maze in the first person. It sends keys, clicks and auto-moves to the engine
 * as commands, and passes the views and events that come back to its maze_display.
 */
#ifndef MEIRO_UI_MAZE_SCREEN_H
#define MEIRO_UI_MAZE_SCREEN_H

#include "engine/auto_move.h"
#include "engine/engine.h"
#include "ui/maze/display.h"

typedef struct maze_screen maze_screen;

/* What one game adds to playing. Those after `report` may be NULL. */
typedef struct maze_hooks {
    /* Turns the display's events into messages and pointers, after each command. */
    void (*report)(maze_screen *play, const game_command *order);
    /* Whether to send a command that the player gave by hand. It may ask. */
    bool (*confirm)(maze_screen *play, const game_command *order);
    /* Adds to the message of an auto-move that has ended. */
    void (*auto_move_ended)(maze_screen *play);
    /* The command that takes a ghost straight to a cell. */
    game_command (*jump)(meiro_cell cell);
} maze_hooks;

/* It points into itself, so it stays where it is from maze_screen_init on. */
struct maze_screen {
    maze_display shown;
    auto_move moving;
    void *context; /* for the hooks */

    /* The rest is private to maze/screen.c. */
    engine *game;
    int player;
    const maze_hooks *hooks;
    int64_t last_input;
    bool hurried;     /* commands come faster than they could be animated */
    bool button_down; /* since it was pressed in the scene at `press_x`, `press_y` */
    int press_x, press_y;
};

/* The engine is borrowed. The caller then gives `shown` its hints, and any help and caption. */
void maze_screen_init(maze_screen *play, ui *app, engine *game, const maze_painter *painter,
                      const maze_hooks *hooks);
void maze_screen_free(maze_screen *play);

/*
 * Shows the screen and deals with the next input or frame. Returns an action that it has no meaning
 * for, such as ACTION_SETTINGS, and otherwise ACTION_NONE.
 */
action maze_screen_next(maze_screen *play);

/* Sends a command, and reports and animates what it caused. If it fails, a message says why. */
bool maze_screen_do(maze_screen *play, game_command order);

/*
 * Animates a change that another terminal made at a table. `before` is the player's
 * pose until then. Returns whether that changed, so that the screen has a move to animate.
 */
bool maze_screen_follow(maze_screen *play, pose before);

/* Adds the key that goes to the goal to the message, if that action has a key. */
void maze_screen_offer_goal(maze_screen *play);

/* Draws the scene for a settings_preview whose state is a maze_screen. */
void maze_screen_preview(ui *app, void *state, rect area);

/* Lets the animation that is running end. A key cuts it short, and is lost. */
void maze_screen_settle(maze_screen *play);

/* Ends a game that has no save: if it is over, tells how it went. */
void maze_screen_end_practice(maze_screen *play, const char *text);

#endif
