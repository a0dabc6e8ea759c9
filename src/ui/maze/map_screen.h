/* The map on the whole screen: level by level with a cursor to travel by, or in 3D. */
#ifndef MEIRO_UI_MAZE_MAP_SCREEN_H
#define MEIRO_UI_MAZE_MAP_SCREEN_H

#include "ui/maze/display.h"

/*
 * Returns the cell that the player chose to go to, or MEIRO_NO_CELL. It leaves the way there in
 * `route` if it has found one, and otherwise leaves `route` empty.
 */
meiro_cell map_screen(const maze_display *shown, bool in_3d, travel_route *route);

/* The way that a key or the wheel moves a cursor on a map, as a step. All zeros if it does not. */
meiro_point map_screen_step(input got);

#endif
