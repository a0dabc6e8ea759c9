#include "ui/example_map.h"

#include "core/bounds.h"
#include "core/generate.h"
#include "core/solve.h"
#include "ui/maze/panels.h"

/* Goes from the start part of the way to the goal. */
static pose walk_in(known_map *known)
{
    const meiro_maze *maze = known->maze;
    pose player = {meiro_maze_find(maze, MEIRO_START), {MEIRO_EAST, MEIRO_UP}};
    meiro_route route;
    known_map_visit(known, player.cell);
    if (!meiro_solve(maze, player.cell, MEIRO_NO_CELL, &route, NULL, &(meiro_error){0}))
        return player;
    for (uint32_t i = 0; i < route.steps / 3; i++) {
        player.orientation.facing = route.dirs[i];
        player.cell = meiro_maze_step(maze, player.cell, route.dirs[i]);
        known_map_visit(known, player.cell);
    }
    meiro_route_free(&route);
    return player;
}

static void draw(ui *app, rect area, known_map *known)
{
    const int *value = app->look.value;
    const pose player = walk_in(known);
    area.y += meiro_max(area.rows - EXAMPLE_MAP_ROWS, 0) / 2;
    area.rows = meiro_min(area.rows, EXAMPLE_MAP_ROWS);
    area = panels_draw_heading(&app->page, area, INK_PLAIN, "An example", "");
    /* The bearing keeps its rows while it is off, so that the map stays still. */
    const rect whole = slice_size(known->maze->size, false);
    const rect bearing = panels_take_rows(&area, 1 + (area.cols < whole.cols));
    if (value[SETTING_BEARING])
        canvas_wrap(&app->page, bearing, INK_PLAIN,
                    phrase_of("Goal: %s", words_bearing(known->maze, player.cell).text).text);
    if (value[SETTING_MAP] == MAP_OFF)
        return;
    const slice map = {.maze = known->maze,
                       .known = known,
                       .all = value[SETTING_MAP] == MAP_ALL,
                       .small = area.cols < whole.cols || area.rows < whole.rows,
                       .style = (line_style)value[SETTING_STYLE],
                       .area = area,
                       .focus = meiro_maze_point(known->maze, player.cell)};
    slice_draw(&app->page, &map);
    slice_player(&app->page, &map, player);
}

void example_map_draw(ui *app, rect area)
{
    meiro_recipe recipe = meiro_recipe_default(4);
    recipe.size = (meiro_point){6, 5, 1};
    meiro_error unused;
    meiro_maze *maze = meiro_generate(&recipe, NULL, &unused);
    known_map known = {0};
    if (maze && known_map_init(&known, maze, &unused))
        draw(app, area, &known);
    known_map_free(&known);
    meiro_maze_free(maze);
}
