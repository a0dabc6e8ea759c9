#include "view/model.h"

#include "core/bounds.h"
#include "view/camera.h"
#include "view/raster.h"

#include <math.h>

/* No terminal could tell more cells apart, and drawing them would hold up a key. */
enum { MOST_CELLS = 40000 };

typedef struct box {
    meiro_point low, high;
} box;

/* The projection is oblique: what recedes leans right by a column a row, like a '/'. */
typedef struct stage {
    const slice *map;
    raster picture;
    polygon window;
    box all;
    int32_t level;    /* the player's */
    spot east, south; /* a step each way, in pixels */
    double lift;      /* from one level to the next */
    spot origin;      /* of the box's low corner */
} stage;

static box box_joined(box a, box b)
{
    return (box){
        {meiro_min(a.low.x, b.low.x), meiro_min(a.low.y, b.low.y), meiro_min(a.low.z, b.low.z)},
        {meiro_max(a.high.x, b.high.x), meiro_max(a.high.y, b.high.y),
         meiro_max(a.high.z, b.high.z)}};
}

static bool box_holds(box all, meiro_point point)
{
    const box joined = box_joined(all, (box){point, point});
    return meiro_point_equal(joined.low, all.low) && meiro_point_equal(joined.high, all.high);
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

static box box_around(meiro_point centre, int32_t reach, meiro_point size)
{
    return (box){{meiro_max(centre.x - reach, 0), meiro_max(centre.y - reach, 0),
                  meiro_max(centre.z - reach, 0)},
                 {meiro_min(centre.x + reach, size.x - 1), meiro_min(centre.y + reach, size.y - 1),
                  meiro_min(centre.z + reach, size.z - 1)}};
}

static int32_t box_cells(box all)
{
    return (all.high.x - all.low.x + 1) * (all.high.y - all.low.y + 1) *
           (all.high.z - all.low.z + 1);
}

/* The smallest box that holds what shows, of as much of the maze around the player as is drawn. */
static box box_shown(const slice *map, meiro_point player, int zoom)
{
    const meiro_point size = map->maze->size;
    int32_t reach = meiro_max(size.x, meiro_max(size.y, size.z));
    while (box_cells(box_around(player, reach, size)) > MOST_CELLS)
        reach = reach * 7 / 8;
    const box limit = box_around(player, meiro_max(1, zoom ? reach >> (zoom + 1) : reach), size);
    box found = {player, player};
    meiro_point at = limit.low;
    do {
        if (slice_shows(map, meiro_maze_cell(map->maze, at)))
            found = box_joined(found, (box){at, at});
    } while (box_next(limit, &at));
    return found;
}

static spot place(const stage *set, vector point, double nearness)
{
    point = vector_add(point, vector_of(set->all.low), -1);
    return (spot){set->origin.x + point.x * set->east.x + point.y * set->south.x,
                  set->origin.y + point.x * set->east.y + point.y * set->south.y -
                      point.z * set->lift,
                  nearness};
}

/* Rounded down to whole units, if it comes to one. */
static double whole(double length, double unit)
{
    return length < unit ? length : floor(length / unit + 1e-9) * unit;
}

/* Scales the box to the picture. Levels overlap, and tilt gives way, for a row to each cell. */
static void frame(stage *set, model_angle angle)
{
    const double row = set->picture.pixels_per_row;
    const double cosine = cos(angle.turn), sine = sin(angle.turn);
    const vector size = vector_add(vector_of(set->all.high), vector_of(set->all.low), -1);
    const double wide = fabs(cosine) * (size.x + 1) + fabs(sine) * (size.y + 1);
    const double deep = fabs(sine) * (size.x + 1) + fabs(cosine) * (size.y + 1);
    const double room_across = 2 * set->window.corners[2].x - 6 * row;
    const double room_down = 2 * set->window.corners[2].y - 2 * row; /* less a row for the N */

    const double widest = fmin(room_across / (wide + deep * angle.tilt / 2), 9 * row);
    const double apart = fmin(widest * angle.tilt, room_down / (deep * (1 + size.z)));
    const double overlapping = fmin(row, room_down / (deep * (1 + size.z / 2)));
    const double down = whole(fmax(apart, overlapping), row);
    const double across =
        whole(fmin(down / angle.tilt, (room_across - deep * down / 2) / wide), row / 2);
    set->east = (spot){cosine * across - sine * down / 2, sine * down, 0};
    set->south = (spot){-sine * across - cosine * down / 2, cosine * down, 0};
    set->lift = whole(fmin(deep * down + row, (room_down - deep * down) / fmax(size.z, 1)), 1);
    const spot middle =
        place(set, vector_between(vector_of(set->all.low), vector_of(set->all.high), 0.5), 0);
    set->origin = (spot){round(-middle.x), round(-middle.y - 0.25), 0};
}

/* The raster's nearness is brightness here: the player's level, then those next to it. */
static double brightness(const stage *set, double z)
{
    return exp2(-fmin(fabs(z - set->level), 2));
}

static void draw_passage(stage *set, meiro_point from, meiro_dir dir)
{
    const vector to = vector_of(meiro_point_step(from, dir));
    /* Shafts pass behind the levels, or they would cut them up. */
    const double nearness = dir == MEIRO_UP ? 0.2 : brightness(set, from.z);
    raster_wire(&set->picture, place(set, vector_of(from), nearness), place(set, to, nearness),
                dir == MEIRO_UP ? INK_CYAN : INK_PLAIN);
}

static void draw_glyph(stage *set, vector point, int cols, double nearness, canvas_cell look)
{
    raster_glyph(&set->picture, place(set, point, nearness), cols, 0, look);
}

static void draw_cell(stage *set, meiro_point point)
{
    const meiro_maze *maze = set->map->maze;
    const meiro_cell cell = meiro_maze_cell(maze, point);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (maze->stride[dir] > 0 && meiro_maze_is_open(maze, cell, dir) &&
            box_holds(set->all, meiro_point_step(point, dir)) &&
            slice_shows(set->map, meiro_maze_step(maze, cell, dir)))
            draw_passage(set, point, dir);
    const char mark = meiro_maze_mark(maze, cell);
    if (mark == MEIRO_START || mark == MEIRO_GOAL)
        draw_glyph(set, vector_of(point), 0, 3, slice_look_of_mark(mark));
    else if (!set->map->all && known_map_unexplored(set->map->known, cell))
        draw_glyph(set, vector_of(point), 0, 2, (canvas_cell){'?', INK_YELLOW | INK_BOLD});
}

/* Each level has its number at its left, and the top one an N to its north. */
static void draw_labels(stage *set, canvas *page)
{
    const box all = set->all;
    const rect area = set->map->area;
    vector middle = vector_between(vector_of(all.low), vector_of(all.high), 0.5);
    for (int32_t z = all.low.z; z <= all.high.z; z++) {
        middle.z = z;
        const double row = place(set, middle, 0).y / set->picture.pixels_per_row;
        canvas_print(page, area.x, area.y + area.rows / 2 + (int)lround(row),
                     z == set->level ? INK_BOLD : INK_DIM, "Z:%d", z);
    }
    middle.y = all.low.y - 1;
    draw_glyph(set, middle, 0, 0.1, (canvas_cell){'N', INK_DIM});
}

static bool stage_start(stage *set, const slice *map, pose player, model_angle angle)
{
    const meiro_point centre = meiro_maze_point(map->maze, player.cell);
    *set = (stage){.map = map, .all = box_shown(map, centre, angle.zoom), .level = centre.z};
    if (!raster_start(&set->picture, map->area, map->style))
        return false;
    set->window = raster_window(&set->picture);
    frame(set, angle);
    return true;
}

model_angle model_clearest(const slice *map, pose player)
{
    model_angle angle = MODEL_CLEAREST;
    for (stage set; angle.zoom < MODEL_MOST_ZOOM && stage_start(&set, map, player, angle);
         angle.zoom++) {
        raster_free(&set.picture);
        if (set.south.y >= set.picture.pixels_per_row)
            break;
    }
    return angle;
}

void model_draw(canvas *page, const slice *map, pose player, model_angle angle)
{
    stage set;
    if (!stage_start(&set, map, player, angle))
        return;
    draw_labels(&set, page);
    meiro_point at = set.all.low;
    do {
        if (slice_shows(map, meiro_maze_cell(map->maze, at)))
            draw_cell(&set, at);
    } while (box_next(set.all, &at));
    draw_glyph(&set, vector_of(meiro_maze_point(map->maze, player.cell)), 0, 4,
               (canvas_cell){'@', INK_RED | INK_BOLD | INK_REVERSE});
    raster_finish(&set.picture, page);
}
