/* Where everything goes in a picture, so that it fits both A4 and Letter. Nothing here draws. */
#ifndef MEIRO_FORMAT_PICTURE_LAYOUT_H
#define MEIRO_FORMAT_PICTURE_LAYOUT_H

#include "format/picture/heading.h"
#include "format/picture/legend.h"

typedef struct meiro_layout {
    const meiro_maze *maze;
    bool stacked; /* the levels are seen at a slant, one above another, and not side by side */
    meiro_heading heading;
    meiro_legend legend;

    meiro_xy size;
    bool landscape;
    int64_t mm;      /* the length of a millimetre on paper; more where the cells are very many */
    int64_t text_mm; /* the same for the heading, legend and margins; less beside a thin strip */
    int64_t margin;

    /* A step east goes `pitch` to the right; one south goes `depth` down and `slant` left. */
    int64_t pitch, depth, slant;
    int64_t wall_width, wall_height;
    int64_t label_size; /* of the levels' names; 0 for none */

    /* Each level has a box, with its name and a gap. All the boxes make up the block. */
    meiro_xy box, block;
    int32_t columns;
} meiro_layout;

/* `title` is from meiro_heading_clean. `route` tells whether one will be drawn. */
meiro_layout meiro_layout_plan(const meiro_maze *maze, const char *title, bool route, bool stacked);

/* The north-west corner of a level's floor. */
meiro_xy meiro_layout_origin(const meiro_layout *layout, int32_t z);

/* The middle of the upper edge of the legend. */
meiro_xy meiro_layout_legend_top(const meiro_layout *layout);

#endif
