/* The rock, route and walls of one level, flat or at a slant, as long lines and not cell by cell.
 */
#ifndef MEIRO_FORMAT_PICTURE_LEVEL_H
#define MEIRO_FORMAT_PICTURE_LEVEL_H

#include "core/work_counter.h"
#include "format/picture/layout.h"

typedef struct meiro_level {
    meiro_pen *pen;
    const meiro_layout *layout;
    const meiro_faces *route; /* as in meiro_output */
    meiro_work_counter work;
    int32_t *run_starts; /* room for a number for each column of cells, and one more */

    int32_t z;
    meiro_xy origin; /* from meiro_layout_origin */
} meiro_level;

/* The middle of what can be seen of a cell. */
meiro_xy meiro_level_centre(const meiro_level *level, int32_t x, int32_t y);

/* Counts work on that many cells. False if the pen has failed, as it does if this is cancelled. */
bool meiro_level_tick(meiro_level *level, int32_t cells);

void meiro_level_draw(meiro_level *level);

#endif
