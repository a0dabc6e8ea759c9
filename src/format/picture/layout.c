#include "format/picture/layout.h"

/* In millimetres. The page is what A4 and Letter share, less the margins that browsers add. */
enum { PAGE_SHORT = 188, PAGE_LONG = 252, MARGIN = 7, LARGEST_CELL = 20, ROOMY_CELL = 5 };
enum { LARGEST_LABEL = 5, STACKED_LABEL_EMS = 7 };

/* In pixels. A millimetre is about that of a printer of 300 dots to the inch. */
enum { MM = 12, THICKEST_WALL = 12, SMALLEST_LABEL = 14 };

/* The least pitch that shows walls and a route, arrowheads too, and shafts' numbers too. */
enum { PITCH_FOR_WALLS = 6, PITCH_FOR_ARROWS = 10, PITCH_FOR_NUMBERS = 36 };

/* A level from edge to edge, with the height of its walls. */
static meiro_xy level_size(const meiro_layout *layout)
{
    const meiro_point cells = layout->maze->size;
    return (meiro_xy){cells.x * layout->pitch + cells.y * layout->slant,
                      cells.y * layout->depth + layout->wall_height};
}

/* The height of all that is not the block. */
static int64_t frame_height(const meiro_layout *layout)
{
    return 2 * layout->margin + meiro_heading_height(&layout->heading, layout->text_mm) +
           meiro_legend_height(&layout->legend, layout->text_mm);
}

static void set_scale(meiro_layout *layout, int64_t pitch, int64_t mm)
{
    layout->mm = layout->text_mm = mm;
    layout->margin = MARGIN * mm;
    layout->pitch = pitch;
    layout->depth = layout->stacked ? pitch * 5 / 8 : pitch;
    layout->slant = layout->stacked ? pitch * 4 / 9 : 0;
    layout->wall_height = layout->stacked ? pitch / 5 : 0;
    layout->wall_width = meiro_min64(THICKEST_WALL, (layout->depth + 8) / 12);
    const meiro_xy level = level_size(layout);
    const int64_t in_proportion = meiro_min64(level.x / 6, meiro_max64(level.y / 5, 2 * pitch));
    layout->label_size =
        layout->maze->size.z == 1
            ? 0
            : meiro_max64(SMALLEST_LABEL, meiro_min64(LARGEST_LABEL * mm, in_proportion));
}

static int64_t divide_up(int64_t count, int64_t by)
{
    return (count + by - 1) / by;
}

/* Each name is above its level, and the rows are as even as they can be. */
static void arrange_side_by_side(meiro_layout *layout, int64_t width)
{
    const meiro_xy level = level_size(layout);
    const int64_t levels = layout->maze->size.z, label = layout->label_size;
    const meiro_xy gap = {label * 3 / 2, label};
    layout->box =
        (meiro_xy){meiro_max64(level.x, 6 * label) + gap.x, level.y + label * 3 / 2 + gap.y};
    const int64_t room_for = (width + gap.x) / meiro_max64(1, layout->box.x);
    const int64_t rows = divide_up(levels, meiro_max64(1, room_for));
    layout->columns = (int32_t)divide_up(levels, rows);
    layout->block =
        (meiro_xy){layout->columns * layout->box.x - gap.x, rows * layout->box.y - gap.y};
}

/* Each name is to the left of its level, and the gap shows the shafts. */
static void arrange_stacked(meiro_layout *layout)
{
    const meiro_xy level = level_size(layout);
    const int64_t gap = meiro_max64(layout->pitch, level.y / 5);
    layout->box = (meiro_xy){level.x + STACKED_LABEL_EMS * layout->label_size, level.y + gap};
    layout->columns = 1;
    layout->block = (meiro_xy){layout->box.x, layout->maze->size.z * layout->box.y - gap};
}

/* Arranges the levels at one scale. False if they overflow the page. */
static bool try_scale(meiro_layout *layout, meiro_xy page, int64_t pitch, int64_t mm)
{
    set_scale(layout, pitch, mm);
    const int64_t width = page.x * mm - 2 * layout->margin;
    if (layout->stacked)
        arrange_stacked(layout);
    else
        arrange_side_by_side(layout, width);
    return layout->block.x <= width && layout->block.y + frame_height(layout) <= page.y * mm;
}

/* Shrinks the cells until they fit. Once they may have no fewer pixels, the page gets more. */
static meiro_layout fit(meiro_layout layout, const char *title, bool landscape)
{
    const meiro_xy page =
        landscape ? (meiro_xy){PAGE_LONG, PAGE_SHORT} : (meiro_xy){PAGE_SHORT, PAGE_LONG};
    const int64_t least = layout.legend.numbered                   ? PITCH_FOR_NUMBERS
                          : layout.legend.shafts || layout.stacked ? PITCH_FOR_ARROWS
                                                                   : PITCH_FOR_WALLS;
    layout.landscape = landscape;
    layout.heading = meiro_heading_fit(title, page.x - (int64_t)2 * MARGIN);
    int64_t pitch = (int64_t)LARGEST_CELL * MM, mm = MM;
    while (!try_scale(&layout, page, pitch, mm)) {
        if (pitch > least)
            pitch--;
        else
            mm += 1 + mm / 64;
    }
    /* Full-sized text beside a very long, thin maze would take most of the pixels. */
    const int64_t thinnest = meiro_min64(layout.block.x, layout.block.y);
    layout.text_mm = meiro_min64(mm, meiro_max64(MM, thinnest / 30));
    layout.margin = MARGIN * layout.text_mm;
    layout.size =
        (meiro_xy){meiro_max64(page.x * layout.text_mm, layout.block.x + 2 * layout.margin),
                   layout.block.y + frame_height(&layout)};
    return layout;
}

meiro_layout meiro_layout_plan(const meiro_maze *maze, const char *title, bool route, bool stacked)
{
    const meiro_layout start = {
        .maze = maze, .stacked = stacked, .legend = meiro_legend_of(maze, route)};
    const meiro_layout upright = fit(start, title, false), turned = fit(start, title, true);
    /* The paper is turned only where the cells are small, and that makes them a fifth larger. */
    const bool cramped = upright.pitch < ROOMY_CELL * upright.mm;
    return cramped && 5 * turned.pitch * upright.mm >= 6 * upright.pitch * turned.mm ? turned
                                                                                     : upright;
}

meiro_xy meiro_layout_origin(const meiro_layout *layout, int32_t z)
{
    const meiro_point cells = layout->maze->size;
    const int64_t top = layout->margin + meiro_heading_height(&layout->heading, layout->text_mm);
    if (layout->stacked)
        return (meiro_xy){(layout->size.x + layout->block.x) / 2 - cells.x * layout->pitch,
                          top + (cells.z - 1 - z) * layout->box.y + layout->wall_height};
    const int32_t row = z / layout->columns, column = z % layout->columns;
    const int64_t in_row = meiro_min64(layout->columns, cells.z - row * layout->columns);
    const int64_t centre = (layout->size.x + (2 * column + 1 - in_row) * layout->box.x) / 2;
    return (meiro_xy){centre - cells.x * layout->pitch / 2,
                      top + row * layout->box.y + layout->label_size * 3 / 2};
}

meiro_xy meiro_layout_legend_top(const meiro_layout *layout)
{
    return (meiro_xy){layout->size.x / 2,
                      layout->size.y - layout->margin -
                          meiro_legend_height(&layout->legend, layout->text_mm)};
}
