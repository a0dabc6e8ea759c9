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
typedef struct projection {
    const slice *map;
    raster picture;
    polygon window;
    box all;
    int32_t level;    /* the player's */
    spot east, south; /* a step each way, in pixels */
    double lift;      /* from one level to the next */
    spot origin;      /* of the box's low corner */
} projection;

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

static spot place(const projection *view, vector point, double nearness)
{
    point = vector_add(point, vector_of(view->all.low), -1);
    return (spot){view->origin.x + point.x * view->east.x + point.y * view->south.x,
                  view->origin.y + point.x * view->east.y + point.y * view->south.y -
                      point.z * view->lift,
                  nearness};
}

/* Rounds down to a multiple of `unit`. A value below one unit is left as it is. */
static double round_down_to(double length, double unit)
{
    return length < unit ? length : floor(length / unit + 1e-9) * unit;
}

/* Scales the box to the picture. Levels may overlap, or the tilt change, for a row per cell. */
static void fit_to_picture(projection *view, model_angle angle)
{
    const double row = view->picture.pixels_per_row;
    const double cosine = cos(angle.turn), sine = sin(angle.turn);
    const vector size = vector_add(vector_of(view->all.high), vector_of(view->all.low), -1);
    const double wide = fabs(cosine) * (size.x + 1) + fabs(sine) * (size.y + 1);
    const double deep = fabs(sine) * (size.x + 1) + fabs(cosine) * (size.y + 1);
    const double room_across = 2 * view->window.corners[2].x - 6 * row;
    const double room_down = 2 * view->window.corners[2].y - 2 * row; /* less a row for the N */

    const double widest = fmin(room_across / (wide + deep * angle.tilt / 2), 9 * row);
    const double apart = fmin(widest * angle.tilt, room_down / (deep * (1 + size.z)));
    const double overlapping = fmin(row, room_down / (deep * (1 + size.z / 2)));
    const double down = round_down_to(fmax(apart, overlapping), row);
    const double across =
        round_down_to(fmin(down / angle.tilt, (room_across - deep * down / 2) / wide), row / 2);
    view->east = (spot){cosine * across - sine * down / 2, sine * down, 0};
    view->south = (spot){-sine * across - cosine * down / 2, cosine * down, 0};
    view->lift =
        round_down_to(fmin(deep * down + row, (room_down - deep * down) / fmax(size.z, 1)), 1);
    const spot middle =
        place(view, vector_between(vector_of(view->all.low), vector_of(view->all.high), 0.5), 0);
    view->origin = (spot){round(-middle.x), round(-middle.y - 0.25), 0};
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
    raster_wire(&view->picture, place(view, vector_of(from), nearness), place(view, to, nearness),
                dir == MEIRO_UP ? INK_CYAN : INK_PLAIN);
}

static void draw_glyph(projection *view, vector point, int cols, double nearness, canvas_cell look)
{
    raster_glyph(&view->picture, place(view, point, nearness), cols, 0, look);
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
        draw_glyph(view, vector_of(point), 0, 3, slice_look_of_mark(mark));
    else if (!view->map->all && known_map_unexplored(view->map->known, cell))
        draw_glyph(view, vector_of(point), 0, 2, (canvas_cell){'?', INK_YELLOW | INK_BOLD});
}

/* Each level has its number at its left, and the top one an N to its north. */
static void draw_labels(projection *view, canvas *page)
{
    const box all = view->all;
    const rect area = view->map->area;
    vector middle = vector_between(vector_of(all.low), vector_of(all.high), 0.5);
    for (int32_t z = all.low.z; z <= all.high.z; z++) {
        middle.z = z;
        const double row = place(view, middle, 0).y / view->picture.pixels_per_row;
        canvas_print(page, area.x, area.y + area.rows / 2 + (int)lround(row),
                     z == view->level ? INK_BOLD : INK_DIM, "Z:%d", z);
    }
    middle.y = all.low.y - 1;
    draw_glyph(view, middle, 0, 0.1, (canvas_cell){'N', INK_DIM});
}

/* Only braille can improve on ASCII, whose '_' and '/' join up exactly in every font. */
static bool start_picture(projection *view)
{
    const bool dots = view->map->style == STYLE_BRAILLE;
    return raster_start(&view->picture, view->map->area, dots ? STYLE_BRAILLE : STYLE_ASCII);
}

static bool projection_start(projection *view, const slice *map, pose player, model_angle angle)
{
    const meiro_point centre = meiro_maze_point(map->maze, player.cell);
    *view = (projection){.map = map, .all = box_shown(map, centre, angle.zoom), .level = centre.z};
    if (!start_picture(view))
        return false;
    view->window = raster_window(&view->picture);
    fit_to_picture(view, angle);
    return true;
}

model_angle model_clearest(const slice *map, pose player)
{
    model_angle angle = MODEL_CLEAREST;
    for (projection view;
         angle.zoom < MODEL_MOST_ZOOM && projection_start(&view, map, player, angle);
         angle.zoom++) {
        raster_free(&view.picture);
        if (view.south.y >= view.picture.pixels_per_row)
            break;
    }
    return angle;
}

/* Draws the passages and the player, and finishes the picture. */
static void draw_contents(projection *view, canvas *page, pose player)
{
    const meiro_maze *maze = view->map->maze;
    meiro_point at = view->all.low;
    do {
        if (slice_shows(view->map, meiro_maze_cell(maze, at)))
            draw_cell(view, at);
    } while (box_next(view->all, &at));
    draw_glyph(view, vector_of(meiro_maze_point(maze, player.cell)), 0, 4,
               (canvas_cell){'@', INK_RED | INK_BOLD | INK_REVERSE});
    raster_finish(&view->picture, page);
}

void model_draw(canvas *page, const slice *map, pose player, model_angle angle)
{
    projection view;
    if (!projection_start(&view, map, player, angle))
        return;
    draw_labels(&view, page);
    draw_contents(&view, page, player);
}

/* A cell of model_draw_near takes at least so many columns, and leans by one more. */
enum { LEAST_CELL_COLS = 3, MOST_CELL_COLS = 6, MOST_CELL_ROWS = 3 };

int model_rows_for(meiro_point size)
{
    return size.z * (meiro_max(size.x, size.y) + 1) + 1;
}

meiro_point model_span(meiro_point size, rect area)
{
    const int levels = meiro_min(size.z, 3);
    const int by_cols = area.cols / (LEAST_CELL_COLS + 1), by_rows = (area.rows - 1) / levels - 1;
    const int side = meiro_clamp(meiro_min(by_cols, by_rows), 1, meiro_max(size.x, size.y));
    return (meiro_point){meiro_min(size.x, side), meiro_min(size.y, side),
                         meiro_clamp((area.rows - 1) / (side + 1), levels, size.z)};
}

/* Where a run of `cells` starts, to have `centre` as near its middle as the maze allows. */
static int32_t start_of(int32_t centre, int32_t cells, int32_t size)
{
    return meiro_clamp(centre - cells / 2, 0, size - cells);
}

/* Scales by the longer side, so that the scale is the same after any turn. */
static void fit_near(projection *view, meiro_point cells, double turn)
{
    const rect area = view->map->area;
    const double row = view->picture.pixels_per_row, cosine = cos(turn), sine = sin(turn);
    const int side = meiro_max(cells.x, cells.y);
    const int rows = meiro_clamp(
        meiro_min(((area.rows - 1) / cells.z - 1) / side, area.cols / side / (MOST_CELL_COLS - 1)),
        1, MOST_CELL_ROWS);
    const int cols = meiro_clamp(area.cols / side - rows, 1, rows * MOST_CELL_COLS);
    const double across = cols * row / 2, down = rows * row;
    view->east = (spot){cosine * across - sine * down / 2, sine * down, 0};
    view->south = (spot){-sine * across - cosine * down / 2, cosine * down, 0};
    view->lift = row * meiro_min((area.rows - 1) / cells.z, side * rows + 3);
    const spot middle =
        place(view, vector_between(vector_of(view->all.low), vector_of(view->all.high), 0.5), 0);
    /* The nudge keeps a half from going two ways with the last bits of a sine. */
    view->origin =
        (spot){floor(-middle.x * 2 / row + 0.01) * row / 2, ceil(-middle.y / row - 0.01) * row, 0};
}

/* Dots round a level, and its number beside the corner that is highest on the left. */
static void draw_rim(projection *view, canvas *page, int32_t z)
{
    const box all = view->all;
    const rect area = view->map->area;
    const double row = view->picture.pixels_per_row;
    double top = INFINITY;
    for (int32_t y = all.low.y; y <= all.high.y; y++) {
        const bool whole = y == all.low.y || y == all.high.y;
        const int32_t step = whole ? 1 : meiro_max(all.high.x - all.low.x, 1);
        for (int32_t x = all.low.x; x <= all.high.x; x += step) {
            const spot at = place(view, (vector){x, y, z}, 0);
            const int col = area.x + area.cols / 2 + (int)lround(2 * at.x / row);
            const int line = area.y + area.rows / 2 + (int)lround(at.y / row);
            top = fmin(top, line);
            if (rect_contains(area, col, line))
                canvas_put(page, col, line, '.', INK_DIM);
        }
    }
    if (top >= area.y && top < area.y + area.rows)
        canvas_print(page, area.x, (int)top, z == view->level ? INK_BOLD : INK_DIM, "Z:%d", z);
}

void model_draw_near(canvas *page, const slice *map, pose player, double turn)
{
    const meiro_point size = map->maze->size, cells = model_span(size, map->area);
    const meiro_point low = {start_of(map->focus.x, cells.x, size.x),
                             start_of(map->focus.y, cells.y, size.y),
                             start_of(map->focus.z, cells.z, size.z)};
    projection view = {
        .map = map,
        .all = {low, {low.x + cells.x - 1, low.y + cells.y - 1, low.z + cells.z - 1}},
        .level = map->focus.z};
    if (!start_picture(&view))
        return;
    fit_near(&view, cells, turn);
    for (int32_t z = low.z; z <= view.all.high.z; z++)
        draw_rim(&view, page, z);
    draw_contents(&view, page, player);
}
