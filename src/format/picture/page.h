/* The one description of a picture, for every kind of file: heading, levels, symbols and legend. */
#ifndef MEIRO_FORMAT_PICTURE_PAGE_H
#define MEIRO_FORMAT_PICTURE_PAGE_H

#include "format/output.h"
#include "format/picture/layout.h"

/* Draws on blank paper of the layout's size. False, with the output's error set, on failure. */
bool meiro_page_draw(meiro_pen *pen, const meiro_layout *layout, meiro_output *out);

#endif
