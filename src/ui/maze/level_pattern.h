/* The ways in which the maps of several levels can share a block of the screen. */
#ifndef MEIRO_UI_MAZE_LEVEL_PATTERN_H
#define MEIRO_UI_MAZE_LEVEL_PATTERN_H

#include "core/maze.h"
#include "view/canvas.h"

/* Between two parts of the screen that stand side by side. */
enum { GAP_COLS = 2 };

typedef struct level_pattern {
    /* All at full size, or the others small beside or under the player's. */
    enum { LEVELS_IN_GRID, SMALL_BESIDE, SMALL_UNDER } kind;
    int count;
    int across; /* the columns of a grid, and otherwise 1 */
} level_pattern;

/* The columns and rows that it needs to show so many cells of each level, with their headings. */
rect level_pattern_size(level_pattern form, meiro_point cells);

/* Sets `count` areas. Returns the first place of a grid that stays vacant, or one of no rows. */
rect level_pattern_place(level_pattern form, meiro_point cells, rect block, rect levels[]);

/* What is left of an area under its first rows. */
static inline rect rect_below(rect area, int rows)
{
    return (rect){area.x, area.y + rows, area.cols, area.rows - rows};
}

/* What is left of an area beyond its first columns and a gap. */
static inline rect rect_beside(rect area, int cols)
{
    return (rect){area.x + cols + GAP_COLS, area.y, area.cols - cols - GAP_COLS, area.rows};
}

#endif
