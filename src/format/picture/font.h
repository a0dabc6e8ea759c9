/* Letters made of lines, for a picture that has no fonts: ASCII and accented Latin. */
#ifndef MEIRO_FORMAT_PICTURE_FONT_H
#define MEIRO_FORMAT_PICTURE_FONT_H

#include "format/picture/pen.h"

/* A pen's `text`, drawn with its `line`. A character that has no shape is an empty box. */
void meiro_font_draw(meiro_pen *pen, meiro_text_style style, meiro_xy at, const char *text);

/* The room that text needs, in this font or in the wider ones that show an SVG. */
int64_t meiro_font_width(meiro_text_style style, const char *text);

/* The share of the characters that have no shape, in percent, rounded up. */
int meiro_font_missing(const char *text);

#endif
