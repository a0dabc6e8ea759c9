#include "format/picture/level.h"

#include "format/picture/symbols.h"

/* What a pass over the level draws. Only a stacked picture shows the sides of walls. */
typedef enum part { ROUTE, WALL_SIDES, ROCK, WALL_TOPS } part;

/* The north-west corner of a cell's floor. */
static meiro_xy corner(const meiro_level *level, int32_t x, int32_t y)
{
    const meiro_layout *layout = level->layout;
    return (meiro_xy){level->origin.x + x * layout->pitch - y * layout->slant,
                      level->origin.y + y * layout->depth};
}

/* The same corner, at the height of the walls. */
static meiro_xy top_corner(const meiro_level *level, int32_t x, int32_t y)
{
    const meiro_xy below = corner(level, x, y);
    return (meiro_xy){below.x, below.y - level->layout->wall_height};
}

meiro_xy meiro_level_centre(const meiro_level *level, int32_t x, int32_t y)
{
    const meiro_layout *layout = level->layout;
    const meiro_xy at = top_corner(level, x, y);
    return (meiro_xy){at.x + (layout->pitch - layout->slant) / 2,
                      at.y + layout->depth / 2 + layout->wall_height / 5};
}

bool meiro_level_tick(meiro_level *level, int32_t cells)
{
    if (!level->pen->failed && !meiro_work_tick(&level->work, (uint32_t)cells))
        level->pen->failed = true;
    return !level->pen->failed;
}

/*
 * Whether the part is there for the step east or south from x,y. A route steps between cells, and
 * a wall between their north-west corners. x and y may be one past the last cell.
 */
static inline bool has_step(const meiro_level *level, part what, int32_t x, int32_t y,
                            meiro_dir dir)
{
    const meiro_maze *maze = level->layout->maze;
    const bool east = dir == MEIRO_EAST, walls = what == WALL_SIDES || what == WALL_TOPS;
    if (x == maze->size.x || y == maze->size.y)
        return walls && (east ? x < maze->size.x : y < maze->size.y);
    const meiro_cell cell = meiro_maze_cell(maze, (meiro_point){x, y, level->z});
    if (what == ROUTE)
        return level->route[cell] & meiro_face(dir);
    if (what == ROCK)
        return east && meiro_maze_is_rock(maze, cell);
    const meiro_dir face = east ? MEIRO_NORTH : MEIRO_WEST;
    if ((east ? y : x) == 0)
        return true;
    /* There is no wall to draw between rock and rock. */
    return !meiro_maze_is_open(maze, cell, face) &&
           (maze->open[cell] | maze->open[meiro_maze_step(maze, cell, face)]);
}

static void draw_run(const meiro_level *level, part what, int32_t x, int32_t y, int32_t end_x,
                     int32_t end_y)
{
    meiro_pen *pen = level->pen;
    const meiro_layout *layout = level->layout;
    const meiro_xy from = top_corner(level, x, y), to = top_corner(level, end_x, end_y);
    switch (what) {
    case ROUTE:
        pen->line(pen, meiro_symbol_route(layout->depth), meiro_level_centre(level, x, y),
                  meiro_level_centre(level, end_x, end_y));
        break;
    case WALL_SIDES:
        pen->polygon(pen, MEIRO_INK_SHADE,
                     (meiro_xy[]){from, to, corner(level, end_x, end_y), corner(level, x, y)}, 4);
        break;
    case ROCK:
        pen->polygon(
            pen, MEIRO_INK_ROCK,
            (meiro_xy[]){from, to, top_corner(level, end_x, y + 1), top_corner(level, x, y + 1)},
            4);
        break;
    case WALL_TOPS:
        pen->line(pen, (meiro_stroke){MEIRO_INK_BLACK, layout->wall_width, !layout->stacked, false},
                  from, to);
        break;
    }
}

/* Draws each unbroken run of steps when it ends. A run starts just after the last missing step. */
static void draw_part(meiro_level *level, part what)
{
    const meiro_point size = level->layout->maze->size;
    int32_t *north_end = level->run_starts;
    for (int32_t x = 0; x <= size.x; x++)
        north_end[x] = 0;
    for (int32_t y = 0; y <= size.y && meiro_level_tick(level, size.x); y++) {
        for (int32_t x = 0, west_end = 0; x <= size.x; x++) {
            if (!has_step(level, what, x, y, MEIRO_EAST)) {
                if (west_end < x)
                    draw_run(level, what, west_end, y, x, y);
                west_end = x + 1;
            }
            if (!has_step(level, what, x, y, MEIRO_SOUTH)) {
                if (north_end[x] < y)
                    draw_run(level, what, x, north_end[x], x, y);
                north_end[x] = y + 1;
            }
        }
        level->work.done += what == WALL_TOPS && y < size.y ? (uint32_t)size.x : 0;
    }
}

/* A stacked level's floor hides the shafts that rise behind it. */
static void draw_floor(const meiro_level *level)
{
    const meiro_point size = level->layout->maze->size;
    const meiro_xy corners[] = {corner(level, 0, 0), corner(level, size.x, 0),
                                corner(level, size.x, size.y), corner(level, 0, size.y)};
    level->pen->polygon(level->pen, MEIRO_INK_PAPER, corners, 4);
}

void meiro_level_draw(meiro_level *level)
{
    if (level->layout->stacked) {
        draw_floor(level);
        draw_part(level, WALL_SIDES);
    }
    if (level->route)
        draw_part(level, ROUTE);
    if (level->layout->legend.rock)
        draw_part(level, ROCK);
    draw_part(level, WALL_TOPS);
}
