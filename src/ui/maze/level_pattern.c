#include "ui/maze/level_pattern.h"

#include "core/bounds.h"
#include "view/slice.h"

enum { LEAST_LEVEL_COLS = 17 /* for its heading */ };

/* The room for a level of so many cells, with its heading. */
static rect level_size(meiro_point cells, bool small)
{
    const rect map = slice_size(cells, small);
    return (rect){0, 0, small ? map.cols : meiro_max(map.cols, LEAST_LEVEL_COLS), map.rows + 1};
}

rect level_pattern_size(level_pattern form, meiro_point cells)
{
    const rect full = level_size(cells, false), small = level_size(cells, true);
    const int others = form.count - 1, down = (form.count + form.across - 1) / form.across;
    if (form.kind == SMALL_BESIDE)
        return (rect){0, 0, full.cols + GAP_COLS + small.cols,
                      meiro_max(full.rows, others * small.rows) + 1};
    if (form.kind == SMALL_UNDER)
        return (rect){0, 0, meiro_max(full.cols, others * (small.cols + GAP_COLS) - GAP_COLS),
                      full.rows + small.rows + 2};
    return (rect){0, 0, form.across * (full.cols + GAP_COLS) - GAP_COLS, down * (full.rows + 1)};
}

/* One of the equal parts of an area, which count down each column in turn. */
static rect tile_of(rect area, int across, int down, int index)
{
    const int cols = (area.cols + GAP_COLS) / across, rows = area.rows / down;
    const int x = index / down * cols;
    return (rect){area.x + x, area.y + index % down * rows,
                  index / down == across - 1 ? area.cols - x : cols - GAP_COLS, rows};
}

rect level_pattern_place(level_pattern form, meiro_point cells, rect block, rect levels[])
{
    const rect small = level_size(cells, true);
    const int others = form.count - 1, down = (form.count + form.across - 1) / form.across;
    levels[0] = block;
    if (form.kind == SMALL_BESIDE) {
        const int spare = block.cols - level_pattern_size(form, cells).cols;
        levels[0].cols -= GAP_COLS + small.cols + spare / 3;
        for (int i = 0; i < others; i++)
            levels[1 + i] = tile_of(rect_beside(block, levels[0].cols), 1, others, i);
    } else if (form.kind == SMALL_UNDER) {
        levels[0].rows -= small.rows + 1;
        for (int i = 0; i < others; i++)
            levels[1 + i] = tile_of(rect_below(block, levels[0].rows), others, 1, i);
    } else {
        for (int i = 0; i < form.count; i++)
            levels[i] = tile_of(block, form.across, down, i);
        if (form.count < form.across * down)
            return tile_of(block, form.across, down, form.count);
    }
    return (rect){0};
}
