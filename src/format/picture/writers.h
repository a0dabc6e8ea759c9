/* The picture forms. meiro-picture(5) describes them. */
#ifndef MEIRO_FORMAT_PICTURE_WRITERS_H
#define MEIRO_FORMAT_PICTURE_WRITERS_H

#include "format/output.h"

bool meiro_svg_write(meiro_output *out);
bool meiro_svg_3d_write(meiro_output *out);
bool meiro_png_write(meiro_output *out);

#endif
