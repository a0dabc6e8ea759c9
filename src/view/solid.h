/* The encoder for the solid style: filled, lit walls in half blocks. */
#ifndef MEIRO_VIEW_SOLID_H
#define MEIRO_VIEW_SOLID_H

#include "view/scene_types.h"

/* The picture has more detail in a large area, and less if the page has `slow_link`. */
void solid_draw(canvas *page, rect area, const scene *view);

#endif
