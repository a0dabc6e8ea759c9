/* The map on the whole screen: level by level with a cursor to travel by, or in 3D. */
#ifndef MEIRO_UI_COCKPIT_MAP_SCREEN_H
#define MEIRO_UI_COCKPIT_MAP_SCREEN_H

#include "ui/cockpit/cockpit.h"

void map_screen(cockpit *seat, bool in_3d);

#endif
