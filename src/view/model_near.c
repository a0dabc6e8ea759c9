#include "view/model_near.h"

#include "core/bounds.h"
#include "view/model_projection.h"

#include <math.h>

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
    const spot middle = projection_place(
        view, vector_between(vector_of(view->all.low), vector_of(view->all.high), 0.5), 0);
    /* The nudge keeps a half from going two ways with the last bits of a sine. */
    view->origin =
        (spot){floor(-middle.x * 2 / row + 0.01) * row / 2, ceil(-middle.y / row - 0.01) * row, 0};
}

/* Dots round a level, and its number beside the corner that is highest on the left. */
static void draw_rim(projection *view, canvas *page, int32_t z)
{
    const cell_box all = view->all;
    const rect area = view->map->area;
    const double row = view->picture.pixels_per_row;
    double top = INFINITY;
    for (int32_t y = all.low.y; y <= all.high.y; y++) {
        const bool whole = y == all.low.y || y == all.high.y;
        const int32_t step = whole ? 1 : meiro_max(all.high.x - all.low.x, 1);
        for (int32_t x = all.low.x; x <= all.high.x; x += step) {
            const spot at = projection_place(view, (vector){x, y, z}, 0);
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

void model_draw_near(canvas *page, const slice *map, pose player, double turn,
                     const model_marks *marks)
{
    const meiro_point size = map->maze->size, cells = model_span(size, map->area);
    const meiro_point low = {start_of(map->focus.x, cells.x, size.x),
                             start_of(map->focus.y, cells.y, size.y),
                             start_of(map->focus.z, cells.z, size.z)};
    projection view = {
        .map = map,
        .all = {low, {low.x + cells.x - 1, low.y + cells.y - 1, low.z + cells.z - 1}},
        .level = map->focus.z};
    if (!projection_open(&view))
        return;
    fit_near(&view, cells, turn);
    for (int32_t z = low.z; z <= view.all.high.z; z++)
        draw_rim(&view, page, z);
    projection_finish(&view, page, player, marks);
}
