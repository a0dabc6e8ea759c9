#include "ui/maze/levels.h"

#include "core/bounds.h"
#include "ui/maze/panels.h"

#include <stdlib.h>

static int32_t follow_along(int32_t centre, int32_t player, int32_t cells)
{
    const int32_t reach = (cells - 1) / 2 - meiro_max(2, cells / 5);
    return abs(player - centre) > reach ? player : centre;
}

meiro_point levels_follow(meiro_point centre, const slice *map, meiro_point cells)
{
    const meiro_point player = map->focus;
    return (meiro_point){follow_along(centre.x, player.x, cells.x),
                         follow_along(centre.y, player.y, cells.y), player.z};
}

/* For a level that is `rise` above the player's. */
static phrase note_of(const meiro_maze *maze, int rise)
{
    const char *side = rise > 0 ? "above" : "below";
    if (rise == 0)
        return phrase_of("(%s)  N^", words_count((uint64_t)maze->size.z, "level").text);
    return abs(rise) == 1 ? phrase_of("%s", side) : phrase_of("%d %s", abs(rise), side);
}

/* The fewest cells that any of the maps has room for, since all show the same ones. */
static meiro_point cells_in_common(const level_maps *levels)
{
    meiro_point least = slice_span(&levels->maps[0]);
    for (int i = 1; i < levels->count; i++) {
        const meiro_point cells = slice_span(&levels->maps[i]);
        least = (meiro_point){meiro_min(least.x, cells.x), meiro_min(least.y, cells.y), 1};
    }
    return least;
}

void levels_place(ui *app, level_maps *levels, const arrangement *parts, slice own)
{
    const int count = levels->count = parts->level_count;
    const int32_t top = meiro_clamp(own.focus.z + count / 2, count - 1, own.maze->size.z - 1);
    const rect *next = parts->levels + parts->small_levels;
    for (int i = 0; i < count; i++) {
        const int rise = top - i - own.focus.z;
        const rect area = parts->small_levels && rise == 0 ? parts->levels[0] : *next++;
        slice *map = &levels->maps[i];
        *map = own;
        map->area =
            panels_draw_heading(&app->page, area, rise ? INK_PLAIN : INK_BOLD,
                                phrase_of("Z:%d", top - i).text, note_of(own.maze, rise).text);
        map->small = parts->small_levels && rise != 0;
        map->faint = rise != 0;
        map->flush = true;
        /* A level that is cut off anyway leaves a blank row above the next heading. */
        map->area.rows -= slice_span(map).y + 1 < own.maze->size.y;
        ui_zone(app, (rect){area.x, area.y, area.cols, 1}, ACTION_MAP, NO_ITEM);
    }
    levels->centre = levels_follow(levels->centre, &own, cells_in_common(levels));
    for (int i = 0; i < count; i++)
        levels->maps[i].focus = (meiro_point){levels->centre.x, levels->centre.y, top - i};
}

meiro_cell levels_cell_at(const level_maps *levels, int x, int y)
{
    for (const slice *map = levels->maps; map < levels->maps + levels->count; map++) {
        const meiro_cell cell = slice_cell_at(map, x, y, NULL);
        if (cell != MEIRO_NO_CELL && slice_shows(map, cell))
            return cell;
    }
    return MEIRO_NO_CELL;
}
