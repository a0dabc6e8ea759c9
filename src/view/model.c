#include "view/model.h"

#include "view/camera.h"
#include "view/raster.h"

#include <math.h>

/* Past this many cells each way from the player, no terminal could tell the passages apart. */
enum { REACH = 16 };

typedef struct box {
    meiro_point low, high;
} box;

typedef struct stage {
    const slice *map;
    raster picture;
    polygon window;
    camera eye;
    double lift;   /* levels are drawn this far apart, so that they do not hide each other */
    double scale;  /* pixels to a cell */
    int32_t level; /* the player's */
} stage;

static int32_t clamp(int32_t value, int32_t least, int32_t most)
{
    return value < least ? least : value > most ? most : value;
}

static box box_around(meiro_point size, meiro_point centre, int32_t reach)
{
    return (box){{clamp(centre.x - reach, 0, size.x - 1), clamp(centre.y - reach, 0, size.y - 1),
                  clamp(centre.z - (reach + 3) / 4, 0, size.z - 1)},
                 {clamp(centre.x + reach, 0, size.x - 1), clamp(centre.y + reach, 0, size.y - 1),
                  clamp(centre.z + (reach + 3) / 4, 0, size.z - 1)}};
}

/* Steps through a box in reading order. False after its last point. */
static bool box_next(box all, meiro_point *point)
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

/* The smallest box, inside `limit`, that holds the player and what shows. */
static box box_shown(const slice *map, box limit, meiro_point player)
{
    box found = {player, player};
    meiro_point at = limit.low;
    do {
        if (slice_shows(map, meiro_maze_cell(map->maze, at)))
            found = (box){{clamp(at.x, 0, found.low.x), clamp(at.y, 0, found.low.y),
                           clamp(at.z, 0, found.low.z)},
                          {clamp(at.x, found.high.x, at.x > found.high.x ? at.x : found.high.x),
                           clamp(at.y, found.high.y, at.y > found.high.y ? at.y : found.high.y),
                           clamp(at.z, found.high.z, at.z > found.high.z ? at.z : found.high.z)}};
    } while (box_next(limit, &at));
    return found;
}

static spot place(const stage *set, vector point, double nearness)
{
    point.z *= set->lift;
    const vector seen = camera_locate(&set->eye, point);
    return (spot){round(seen.x * set->scale), round(-seen.y * set->scale), nearness};
}

static void draw_line(stage *set, vector from, vector to, ink color)
{
    /* The raster's nearness is brightness here: the player's level, then those next to it. */
    const double away = fmin(fabs(from.z - set->level), fabs(to.z - set->level));
    const double nearness = color & INK_DIM ? 0.1 : exp2(-fmin(away, 2));
    raster_line(&set->picture, &set->window, place(set, from, nearness), place(set, to, nearness),
                (stroke){color & INK_COLOR, 1, 1, color & INK_DIM ? 2 : 0});
}

static void draw_glyph(stage *set, vector point, int cols, canvas_cell look)
{
    raster_glyph(&set->picture, place(set, point, 2), cols, 0, look);
}

static void draw_cell(stage *set, box all, meiro_point point)
{
    const meiro_maze *maze = set->map->maze;
    const meiro_cell cell = meiro_maze_cell(maze, point);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        if (!meiro_maze_is_open(maze, cell, dir))
            continue;
        const meiro_point next = meiro_point_step(point, dir);
        const bool joined = slice_shows(set->map, meiro_maze_step(maze, cell, dir)) &&
                            next.x >= all.low.x && next.y >= all.low.y && next.z >= all.low.z &&
                            next.x <= all.high.x && next.y <= all.high.y && next.z <= all.high.z;
        const ink color = meiro_dir_is_vertical(dir) ? INK_CYAN : INK_PLAIN;
        if (!joined)
            draw_line(set, vector_of(point), vector_between(vector_of(point), vector_of(next), 0.4),
                      INK_YELLOW);
        else if (maze->stride[dir] > 0)
            draw_line(set, vector_of(point), vector_of(next), color);
    }
    const char mark = meiro_maze_mark(maze, cell);
    if (mark == MEIRO_START || mark == MEIRO_GOAL)
        draw_glyph(set, vector_of(point), 0, slice_look_of_mark(mark));
}

static void draw_level_outline(stage *set, box all, int32_t z)
{
    const double west = all.low.x - 0.5, east = all.high.x + 0.5;
    const double north = all.low.y - 0.5, south = all.high.y + 0.5;
    const vector corners[] = {
        {west, north, z}, {east, north, z}, {east, south, z}, {west, south, z}};
    for (int i = 0; i < 4; i++)
        draw_line(set, corners[i], corners[(i + 1) % 4], INK_DIM);
    if (z == all.high.z)
        draw_glyph(set, vector_between(corners[0], corners[1], 0.5), 0,
                   (canvas_cell){'N', INK_DIM});
}

/* Sets the eye and the scale so that the box fills the picture. */
static void frame(stage *set, box all, model_angle angle)
{
    const vector size =
        vector_add(vector_add(vector_of(all.high), vector_of(all.low), -1), (vector){1, 1, 0}, 1);
    const camera north = {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    set->eye = camera_swing(north, angle.turn, -angle.tilt);
    const vector right = set->eye.right, up = set->eye.up;
    const double level_height = fabs(up.x) * size.x + fabs(up.y) * size.y;
    set->lift = fmax(1, 0.75 * level_height / fmax(up.z, 0.5));
    set->eye.eye = vector_between(vector_of(all.low), vector_of(all.high), 0.5);
    set->eye.eye.z *= set->lift;
    const spot corner = set->window.corners[2];
    const double margin = set->picture.pixels_per_row;
    set->scale = fmin(2 * (corner.x - margin) / (fabs(right.x) * size.x + fabs(right.y) * size.y),
                      2 * (corner.y - margin) / (level_height + up.z * size.z * set->lift + 0.01));
    set->scale = fmin(set->scale, 6 * margin);
}

void model_draw(canvas *page, const slice *map, pose player, model_angle angle)
{
    const meiro_point centre = meiro_maze_point(map->maze, player.cell);
    stage set = {.map = map, .level = centre.z};
    if (!raster_start(&set.picture, map->area, map->style))
        return;
    set.window = raster_window(&set.picture);
    const box all =
        box_shown(map, box_around(map->maze->size, centre, REACH >> angle.zoom), centre);
    frame(&set, all, angle);
    for (int32_t z = all.low.z; z <= all.high.z; z++)
        draw_level_outline(&set, all, z);
    meiro_point at = all.low;
    do {
        if (slice_shows(map, meiro_maze_cell(map->maze, at)))
            draw_cell(&set, all, at);
    } while (box_next(all, &at));
    const vector nose = vector_of(meiro_point_step(centre, player.orientation.facing));
    draw_line(&set, vector_of(centre), vector_between(vector_of(centre), nose, 0.5), INK_RED);
    draw_glyph(&set, vector_of(centre), 0, (canvas_cell){'@', INK_RED | INK_BOLD | INK_REVERSE});
    raster_finish(&set.picture, page);
}
