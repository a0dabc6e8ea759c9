/* A pen that sets pixels. Edges are not smoothed, so that a reader or a printer gets pure inks. */
#ifndef MEIRO_FORMAT_PICTURE_RASTER_H
#define MEIRO_FORMAT_PICTURE_RASTER_H

#include "format/picture/pen.h"

enum { MEIRO_RASTER_DEPTH = 4 };

typedef struct meiro_raster {
    meiro_pen pen; /* first, so that a pointer to it points to the whole */
    meiro_xy size;
    size_t row_bytes;
    uint8_t *pixels; /* a meiro_pen_ink in each half of a byte, the left one in the high half */
} meiro_raster;

/* Blank paper. `pixels` is NULL if memory ran out; the caller frees it. */
meiro_raster meiro_raster_new(meiro_xy size);

#endif
