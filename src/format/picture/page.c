#include "format/picture/page.h"

#include "format/picture/font.h"
#include "format/picture/level.h"
#include "format/picture/symbols.h"

#include <stdio.h>
#include <stdlib.h>

/* Cells of fewer millimetres get ticks in the margin, to show where the start and goal are. */
enum { SMALL_CELL = 5 };

/* What is kept from level to level. */
typedef struct page {
    meiro_level level;
    size_t marks_drawn;
    uint8_t *numbers; /* of the latest shaft at each x and y; NULL if shafts have none */
    int last_number;
} page;

static void draw_label(const meiro_level *level)
{
    const meiro_layout *layout = level->layout;
    const meiro_point size = layout->maze->size;
    const meiro_text_style style = {MEIRO_INK_BLACK, layout->label_size, true, !layout->stacked};
    const int64_t width = size.x * layout->pitch;
    char text[32];
    const int bare = snprintf(text, sizeof text, "Level %d", level->z);
    if (!layout->stacked && (level->z == 0 || level->z == size.z - 1))
        snprintf(text, sizeof text, "Level %d (%s)", level->z, level->z ? "top" : "bottom");
    if (meiro_font_width(style, text) > layout->box.x)
        text[bare] = '\0';
    const meiro_xy above = {level->origin.x + width / 2, level->origin.y - style.size * 9 / 10};
    const meiro_xy beside = {level->origin.x + width - layout->box.x,
                             level->origin.y + size.y * layout->depth / 2};
    level->pen->text(level->pen, style, layout->stacked ? beside : above, text);
}

/* A shaft keeps one number through all the levels that it joins. */
static int number_shaft(page *drawing, size_t place, meiro_faces open)
{
    if (!drawing->numbers)
        return 0;
    if (!(open & meiro_face(MEIRO_DOWN))) {
        drawing->last_number = drawing->last_number % MEIRO_LAST_SHAFT_NUMBER + 1;
        drawing->numbers[place] = (uint8_t)drawing->last_number;
    }
    return drawing->numbers[place];
}

/* A mark and a shaft in one cell stand side by side, smaller. */
static void draw_cell(page *drawing, int32_t x, int32_t y, meiro_faces open, char mark)
{
    const meiro_level *level = &drawing->level;
    const meiro_layout *layout = level->layout;
    const bool shaft = open & MEIRO_SHAFT_FACES, both = shaft && mark;
    const meiro_xy at = meiro_level_centre(level, x, y);
    const int64_t size = layout->depth - layout->wall_height / 3;
    const int64_t aside = both ? layout->pitch / 5 : 0;
    if (mark)
        meiro_symbol_mark(level->pen, (meiro_xy){at.x - aside, at.y}, both ? size * 3 / 5 : size,
                          mark);
    if (shaft)
        meiro_symbol_shaft(
            level->pen, (meiro_xy){at.x + aside * 9 / 8, at.y}, both ? size * 7 / 10 : size, open,
            number_shaft(drawing, (size_t)y * (size_t)layout->maze->size.x + (size_t)x, open));
}

/* A disc where the route takes a shaft, and at an end that has no mark. */
static void draw_route_stop(const meiro_level *level, int32_t x, int32_t y, meiro_faces route,
                            char mark)
{
    if (mark || !(route & MEIRO_SHAFT_FACES || meiro_faces_count(route) == 1))
        return;
    const meiro_xy at = meiro_level_centre(level, x, y);
    const meiro_stroke disc = {.ink = MEIRO_INK_ROUTE, .width = level->layout->depth * 4 / 5};
    level->pen->line(level->pen, disc, at, at);
}

static void draw_symbols(page *drawing)
{
    meiro_level *level = &drawing->level;
    const meiro_maze *maze = level->layout->maze;
    meiro_cell cell = meiro_maze_cell(maze, (meiro_point){0, 0, level->z});
    for (int32_t y = 0; y < maze->size.y && meiro_level_tick(level, maze->size.x); y++) {
        for (int32_t x = 0; x < maze->size.x; x++, cell++) {
            char mark = MEIRO_NO_MARK;
            if (drawing->marks_drawn < maze->mark_count &&
                maze->marks[drawing->marks_drawn].cell == cell)
                mark = maze->marks[drawing->marks_drawn++].symbol;
            if (level->route && level->route[cell])
                draw_route_stop(level, x, y, level->route[cell], mark);
            if (mark || maze->open[cell] & MEIRO_SHAFT_FACES)
                draw_cell(drawing, x, y, maze->open[cell], mark);
        }
    }
}

/* In a stacked picture, a line rises from each arrow that points up to the level above. */
static void draw_risers(meiro_level *level)
{
    const meiro_layout *layout = level->layout;
    const meiro_maze *maze = layout->maze;
    const meiro_stroke plain = {MEIRO_INK_SHADE, layout->wall_width * 3 / 2, false, true};
    const meiro_stroke on_route = {MEIRO_INK_MARK, 2 * layout->wall_width, false, true};
    meiro_cell cell = meiro_maze_cell(maze, (meiro_point){0, 0, level->z});
    for (int32_t y = 0; y < maze->size.y && meiro_level_tick(level, maze->size.x); y++) {
        for (int32_t x = 0; x < maze->size.x; x++, cell++) {
            if (!meiro_maze_is_open(maze, cell, MEIRO_UP))
                continue;
            const meiro_xy at = meiro_level_centre(level, x, y);
            const bool taken = level->route && level->route[cell] & meiro_face(MEIRO_UP);
            level->pen->line(level->pen, taken ? on_route : plain,
                             (meiro_xy){at.x, at.y - layout->depth / 3},
                             (meiro_xy){at.x, at.y - layout->box.y});
        }
    }
}

/* Ticks the row and the column of the first such mark, at the nearest edges of its level. */
static void draw_ticks(meiro_level *level, char mark, meiro_pen_ink ink)
{
    const meiro_layout *layout = level->layout;
    const meiro_point size = layout->maze->size;
    const meiro_cell cell = meiro_maze_find(layout->maze, mark);
    if (cell == MEIRO_NO_CELL)
        return;
    const meiro_point point = meiro_maze_point(layout->maze, cell);
    level->origin = meiro_layout_origin(layout, point.z);
    const meiro_xy at = meiro_level_centre(level, point.x, point.y);
    const int64_t gap = layout->label_size ? layout->label_size / 4 : layout->text_mm * 5 / 4;
    const bool west = point.x < size.x / 2, north = point.y < size.y / 2 && !layout->label_size;
    const meiro_xy away = {west ? -gap : gap, north ? -gap : gap};
    const meiro_xy inner = {level->origin.x + (west ? 0 : size.x * layout->pitch) + away.x,
                            level->origin.y + (north ? 0 : size.y * layout->pitch) + away.y};
    const meiro_xy outer = {inner.x + 2 * away.x, inner.y + 2 * away.y};
    const meiro_stroke stroke = {.ink = ink, .width = gap * 2 / 3};
    level->pen->line(level->pen, stroke, (meiro_xy){inner.x, at.y}, (meiro_xy){outer.x, at.y});
    level->pen->line(level->pen, stroke, (meiro_xy){at.x, inner.y}, (meiro_xy){at.x, outer.y});
}

static void draw_levels(page *drawing)
{
    meiro_level *level = &drawing->level;
    const meiro_layout *layout = level->layout;
    for (level->z = 0; level->z < layout->maze->size.z && !level->pen->failed; level->z++) {
        level->origin = meiro_layout_origin(layout, level->z);
        if (layout->label_size)
            draw_label(level);
        meiro_level_draw(level);
        if (layout->stacked)
            draw_risers(level);
        draw_symbols(drawing);
    }
    if (!layout->stacked && layout->pitch < SMALL_CELL * layout->mm) {
        draw_ticks(level, MEIRO_START, MEIRO_INK_START);
        draw_ticks(level, MEIRO_GOAL, MEIRO_INK_GOAL);
    }
}

bool meiro_page_draw(meiro_pen *pen, const meiro_layout *layout, meiro_output *out)
{
    const meiro_point size = out->maze->size;
    page drawing = {
        .level = {.pen = pen,
                  .layout = layout,
                  .route = out->route,
                  .work = {out->progress, out->error, "drawing", out->maze->cells, 0, 0},
                  .run_starts = calloc((size_t)size.x + 1, sizeof(int32_t))},
        .numbers = layout->legend.numbered ? calloc((size_t)size.x, (size_t)size.y) : NULL};
    const bool ready = drawing.level.run_starts && (drawing.numbers || !layout->legend.numbered);
    if (ready) {
        meiro_heading_draw(pen, &layout->heading, (meiro_xy){layout->size.x / 2, layout->margin},
                           layout->text_mm);
        draw_levels(&drawing);
        meiro_legend_draw(pen, &layout->legend, meiro_layout_legend_top(layout), layout->text_mm);
    }
    free(drawing.level.run_starts);
    free(drawing.numbers);
    return ready ? !pen->failed : meiro_fail_memory(out->error);
}
