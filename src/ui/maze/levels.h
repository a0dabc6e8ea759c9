/* Which levels the first-person screen shows where, and which cells of each. */
#ifndef MEIRO_UI_MAZE_LEVELS_H
#define MEIRO_UI_MAZE_LEVELS_H

#include "ui/maze/arrangement.h"
#include "ui/ui.h"
#include "view/slice.h"

/* All zeros will do to start with. */
typedef struct level_maps {
    slice maps[ARRANGEMENT_MOST_LEVELS];
    int count;
    meiro_point centre;
} level_maps;

/*
 * Sets the maps of the levels nearest to the player's, from the highest down, and draws their
 * headings. `own` is the map around the player, in any area.
 */
void levels_place(ui *app, level_maps *levels, const arrangement *parts, slice own);

/*
 * The cell to have in the middle of a map that has room for `cells`. It stays at `centre` until the
 * player, at the map's focus, nears the edge, so that most steps move nothing else.
 */
meiro_point levels_follow(meiro_point centre, const slice *map, meiro_point cells);

/* The cell that one of the maps shows at a place on the screen, or MEIRO_NO_CELL. */
meiro_cell levels_cell_at(const level_maps *levels, int x, int y);

#endif
