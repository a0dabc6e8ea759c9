/* Turns a player's actions into commands. This is where "left" becomes a direction of the world. */
#ifndef MEIRO_ENGINE_CONTROLS_H
#define MEIRO_ENGINE_CONTROLS_H

#include "engine/game.h"

/* The command for an action. False if the action is no single command in this game. */
bool controls_command(const game_view *view, action what, const settings *chosen,
                      game_command *order);

/* The command to turn or pitch towards a direction, in a game that is played in a maze. */
game_command controls_face(const game_view *view, meiro_dir dir, const settings *chosen);

#endif
