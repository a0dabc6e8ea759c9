#include "view/model.h"

#include "core/bounds.h"
#include "view/model_projection.h"

#include <math.h>

/* No terminal could tell more cells apart, and drawing them would hold up a key. */
enum { MOST_CELLS = 40000 };

static cell_box box_joined(cell_box a, cell_box b)
{
    return (cell_box){
        {meiro_min(a.low.x, b.low.x), meiro_min(a.low.y, b.low.y), meiro_min(a.low.z, b.low.z)},
        {meiro_max(a.high.x, b.high.x), meiro_max(a.high.y, b.high.y),
         meiro_max(a.high.z, b.high.z)}};
}

static cell_box box_around(meiro_point centre, int32_t reach, meiro_point size)
{
    return (cell_box){{meiro_max(centre.x - reach, 0), meiro_max(centre.y - reach, 0),
                       meiro_max(centre.z - reach, 0)},
                      {meiro_min(centre.x + reach, size.x - 1),
                       meiro_min(centre.y + reach, size.y - 1),
                       meiro_min(centre.z + reach, size.z - 1)}};
}

static int32_t box_cells(cell_box all)
{
    return (all.high.x - all.low.x + 1) * (all.high.y - all.low.y + 1) *
           (all.high.z - all.low.z + 1);
}

/* The smallest box that holds what shows, of as much of the maze around the player as is drawn. */
static cell_box box_shown(const slice *map, meiro_point player, int zoom)
{
    const meiro_point size = map->maze->size;
    int32_t reach = meiro_max(size.x, meiro_max(size.y, size.z));
    while (box_cells(box_around(player, reach, size)) > MOST_CELLS)
        reach = reach * 7 / 8;
    const cell_box limit =
        box_around(player, meiro_max(1, zoom ? reach >> (zoom + 1) : reach), size);
    cell_box found = {player, player};
    meiro_point at = limit.low;
    do {
        if (slice_shows(map, meiro_maze_cell(map->maze, at)))
            found = box_joined(found, (cell_box){at, at});
    } while (box_next(limit, &at));
    return found;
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
    const spot middle = projection_place(
        view, vector_between(vector_of(view->all.low), vector_of(view->all.high), 0.5), 0);
    view->origin = (spot){round(-middle.x), round(-middle.y - 0.25), 0};
}

/* Each level has its number at its left, and the top one an N to its north. */
static void draw_labels(projection *view, canvas *page)
{
    const cell_box all = view->all;
    const rect area = view->map->area;
    vector middle = vector_between(vector_of(all.low), vector_of(all.high), 0.5);
    for (int32_t z = all.low.z; z <= all.high.z; z++) {
        middle.z = z;
        const double row = projection_place(view, middle, 0).y / view->picture.pixels_per_row;
        canvas_print(page, area.x, area.y + area.rows / 2 + (int)lround(row),
                     z == view->level ? INK_BOLD : INK_DIM, "Z:%d", z);
    }
    middle.y = all.low.y - 1;
    projection_glyph(view, middle, 0.1, (canvas_cell){'N', INK_DIM});
}

static bool start_whole(projection *view, const slice *map, pose player, model_angle angle)
{
    const meiro_point centre = meiro_maze_point(map->maze, player.cell);
    *view = (projection){.map = map, .all = box_shown(map, centre, angle.zoom), .level = centre.z};
    if (!projection_open(view))
        return false;
    view->window = raster_window(&view->picture);
    fit_to_picture(view, angle);
    return true;
}

model_angle model_clearest(const slice *map, pose player)
{
    model_angle angle = MODEL_CLEAREST;
    for (projection view; angle.zoom < MODEL_MOST_ZOOM && start_whole(&view, map, player, angle);
         angle.zoom++) {
        raster_free(&view.picture);
        if (view.south.y >= view.picture.pixels_per_row)
            break;
    }
    return angle;
}

void model_draw(canvas *page, const slice *map, pose player, model_angle angle,
                const model_marks *marks)
{
    projection view;
    if (!start_whole(&view, map, player, angle))
        return;
    draw_labels(&view, page);
    projection_finish(&view, page, player, marks);
}
