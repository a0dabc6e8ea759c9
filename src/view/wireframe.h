/* The encoder for the styles that draw lines: ASCII, box characters and braille. */
#ifndef MEIRO_VIEW_WIREFRAME_H
#define MEIRO_VIEW_WIREFRAME_H

#include "view/scene_types.h"

void wireframe_draw(canvas *page, rect area, const scene *view);

#endif
