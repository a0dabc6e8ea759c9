/* A maze's title, made fit to stand at the top of a picture. */
#ifndef MEIRO_FORMAT_PICTURE_HEADING_H
#define MEIRO_FORMAT_PICTURE_HEADING_H

#include "core/maze.h"
#include "format/picture/pen.h"

/* The title as printable UTF-8, with one space for each run of spaces and of anything else. */
void meiro_heading_clean(const char *title, char clean[MEIRO_TITLE_SIZE]);

typedef struct meiro_heading {
    char lines[2][MEIRO_TITLE_SIZE];
    int count;
    int64_t size; /* of its letters, in tenths of a millimetre */
} meiro_heading;

/* Fits a clean title into a width in millimetres, in smaller letters and then on two lines. */
meiro_heading meiro_heading_fit(const char *title, int64_t width);

/* The height that it takes, with the gap beneath, where a millimetre is `mm` long. */
int64_t meiro_heading_height(const meiro_heading *heading, int64_t mm);

/* `top` is the middle of its upper edge. */
void meiro_heading_draw(meiro_pen *pen, const meiro_heading *heading, meiro_xy top, int64_t mm);

#endif
