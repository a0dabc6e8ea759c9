/*
 * What the `map` and `bearing` settings do, shown on a small maze of its own. The player's maze
 * would be given away, and their game marked as assisted, by merely passing `map = all`.
 */
#ifndef MEIRO_UI_EXAMPLE_MAP_H
#define MEIRO_UI_EXAMPLE_MAP_H

#include "ui/ui.h"

/* The rows that hold all of it. */
enum { EXAMPLE_MAP_ROWS = 14 };

/* In the middle of the area, and smaller if need be. */
void example_map_draw(ui *app, rect area);

#endif
