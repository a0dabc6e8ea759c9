/* The regular grid that the walls of a picture follow. */
#ifndef MEIRO_FORMAT_PNG_SCALE_H
#define MEIRO_FORMAT_PNG_SCALE_H

#include "format/png/ink.h"

/* Cell i begins at origin + i * pitch with its wall, which for blocks is 0 pixels thick. */
typedef struct meiro_axis {
    double origin, pitch, wall;
    int32_t cells;
} meiro_axis;

typedef struct meiro_scale {
    meiro_axis axes[MEIRO_AXES];
    bool in_blocks;
} meiro_scale;

/* Fails where the walls follow no grid. */
bool meiro_scale_find(meiro_scale *scale, const meiro_ink *ink, meiro_input *in);

#endif
