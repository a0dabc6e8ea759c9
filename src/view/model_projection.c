#include "view/model_projection.h"

#include <math.h>

bool box_next(cell_box all, meiro_point *point)
{
    if (++point->x > all.high.x) {
        point->x = all.low.x;
        if (++point->y > all.high.y) {
            point->y = all.low.y;
            point->z++;
        }
    }
    return point->z <= all.high.z;
}

static bool box_holds(cell_box all, meiro_point point)
{
    return point.x >= all.low.x && point.x <= all.high.x && point.y >= all.low.y &&
           point.y <= all.high.y && point.z >= all.low.z && point.z <= all.high.z;
}

/* Only braille can improve on ASCII, whose '_' and '/' join up exactly in every font. */
bool projection_open(projection *view)
{
    const bool dots = view->map->style == STYLE_BRAILLE;
    return raster_start(&view->picture, view->map->area, dots ? STYLE_BRAILLE : STYLE_ASCII);
}

spot projection_place(const projection *view, vector point, double nearness)
{
    point = vector_add(point, vector_of(view->all.low), -1);
    return (spot){view->origin.x + point.x * view->east.x + point.y * view->south.x,
                  view->origin.y + point.x * view->east.y + point.y * view->south.y -
                      point.z * view->lift,
                  nearness};
}

/* The raster's nearness is brightness here: the player's level, then those next to it. */
static double brightness(const projection *view, double z)
{
    return exp2(-fmin(fabs(z - view->level), 2));
}

static void draw_passage(projection *view, meiro_point from, meiro_dir dir)
{
    const vector to = vector_of(meiro_point_step(from, dir));
    /* Shafts pass behind the levels, or they would cut them up. */
    const double nearness = dir == MEIRO_UP ? 0.2 : brightness(view, from.z);
    raster_wire(&view->picture, projection_place(view, vector_of(from), nearness),
                projection_place(view, to, nearness), dir == MEIRO_UP ? INK_CYAN : INK_PLAIN);
}

void projection_glyph(projection *view, vector point, double nearness, canvas_cell look)
{
    raster_glyph(&view->picture, projection_place(view, point, nearness), 0, 0, look);
}

static void draw_cell(projection *view, meiro_point point)
{
    const meiro_maze *maze = view->map->maze;
    const meiro_cell cell = meiro_maze_cell(maze, point);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (maze->stride[dir] > 0 && meiro_maze_is_open(maze, cell, dir) &&
            box_holds(view->all, meiro_point_step(point, dir)) &&
            slice_shows(view->map, meiro_maze_step(maze, cell, dir)))
            draw_passage(view, point, dir);
    const char mark = meiro_maze_mark(maze, cell);
    if (mark == MEIRO_START || mark == MEIRO_GOAL)
        projection_glyph(view, vector_of(point), 3, slice_look_of_mark(mark));
    else if (!view->map->all && known_map_unexplored(view->map->known, cell))
        projection_glyph(view, vector_of(point), 2, (canvas_cell){'?', INK_YELLOW | INK_BOLD});
}

static void take_mark(void *context, meiro_cell cell, canvas_cell look)
{
    projection *view = context;
    const meiro_point point = meiro_maze_point(view->map->maze, cell);
    if (box_holds(view->all, point))
        projection_glyph(view, vector_of(point), 3, look);
}

static void draw_marks(projection *view, const model_marks *marks)
{
    slice level = *view->map;
    level.divert = take_mark;
    level.divert_context = view;
    for (level.focus.z = view->all.low.z; level.focus.z <= view->all.high.z; level.focus.z++)
        marks->plot(marks->context, &level);
}

void projection_finish(projection *view, canvas *page, pose player, const model_marks *marks)
{
    const meiro_maze *maze = view->map->maze;
    meiro_point at = view->all.low;
    do {
        if (slice_shows(view->map, meiro_maze_cell(maze, at)))
            draw_cell(view, at);
    } while (box_next(view->all, &at));
    if (marks)
        draw_marks(view, marks);
    projection_glyph(view, vector_of(meiro_maze_point(maze, player.cell)), 4,
                     (canvas_cell){'@', INK_RED | INK_BOLD | INK_REVERSE});
    raster_finish(&view->picture, page);
}
