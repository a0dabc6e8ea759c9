#include "game/quest/forecast.h"

#include "game/quest/harm.h"
#include "game/quest/rules.h"

#include <string.h>

static void copy_world(quest_forecast *to, const quest_world *from)
{
    world_copy(&to->world, from);
    to->maze = (meiro_maze){.size = from->maze->size, .cells = from->maze->cells, .open = to->open};
    memcpy(to->maze.stride, from->maze->stride, sizeof to->maze.stride);
    to->world.maze = &to->maze;
}

void forecast_begin(quest_forecast *forecast, const quest_view *view)
{
    const meiro_maze *maze = view->world.maze;
    copy_world(forecast, &view->world);
    memset(forecast->open, 0, maze->cells);
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (known_map_has(view->known, cell, KNOWN_SEEN) && meiro_maze_is_open(maze, cell, dir))
                meiro_maze_carve(&forecast->maze, cell, dir);
    for (int i = 0; i < forecast->world.thing_count; i++) {
        quest_thing *thing = &forecast->world.things[i];
        if (thing->intent.action > INTENT_WANDER)
            thing->patience = HARM_PATIENCE;
    }
}

void forecast_copy(quest_forecast *to, const quest_forecast *from)
{
    copy_world(to, &from->world);
    memcpy(to->open, from->open, from->maze.cells);
}

void forecast_action(quest_forecast *forecast, const quest_view *view, quest_command command,
                     quest_events *events)
{
    forecast_begin(forecast, view);
    events->count = 0;
    command.hero = view->hero;
    rules_act(&forecast->world, command, events);
}
