/* Trying moves out on what a player knows, to show their outcome first or to plan with. */
#ifndef MEIRO_GAME_QUEST_FORECAST_H
#define MEIRO_GAME_QUEST_FORECAST_H

#include "game/quest/view.h"

/* A world of its own for game/quest/rules.h. It points into itself, so copy it by forecast_copy. */
typedef struct quest_forecast {
    quest_world world;
    meiro_maze maze;
    meiro_faces open[QUEST_MAX_CELLS];
} quest_forecast;

/* The world as the player knows it. Each cell that has not been seen is taken for a dead end. */
void forecast_begin(quest_forecast *forecast, const quest_view *view);

void forecast_copy(quest_forecast *to, const quest_forecast *from);

/* What the hero's action alone would do, before anything else moves. It leaves that world. */
void forecast_action(quest_forecast *forecast, const quest_view *view, quest_command command,
                     quest_events *events);

#endif
