/* The lines under a maze that say what its symbols mean. They list only what it has. */
#ifndef MEIRO_FORMAT_PICTURE_LEGEND_H
#define MEIRO_FORMAT_PICTURE_LEGEND_H

#include "core/maze.h"
#include "format/picture/pen.h"

typedef struct meiro_legend {
    const meiro_maze *maze;
    bool route, rock, shafts;
    bool shafts_both_ways; /* some cell has one up and one down */
    bool numbered;         /* the shafts have numbers */
} meiro_legend;

meiro_legend meiro_legend_of(const meiro_maze *maze, bool route);

/* The height that it takes, with the gap above, where a millimetre is `mm` long. */
int64_t meiro_legend_height(const meiro_legend *legend, int64_t mm);

/* `top` is the middle of its upper edge. It is at most 174 mm wide. */
void meiro_legend_draw(meiro_pen *pen, const meiro_legend *legend, meiro_xy top, int64_t mm);

#endif
