/*
 * Where in its cell each friend stands, and how it gets to the next without touching another.
 *
 * Each friend has a spot of its own on a grid, the same in every cell, and a height at which it
 * travels. Any two differ in at least two of those three coordinates. A move is a few phases, in
 * each of which all travel along the same axis, so each has a lane to itself and can take any pace.
 */
#ifndef MEIRO_VIEW_QUEST_CROWD_H
#define MEIRO_VIEW_QUEST_CROWD_H

#include "game/quest/world.h"
#include "view/camera.h"

/* In cells: how far apart any two of the world's friends always are, along at least one axis. */
double crowd_spacing(const quest_world *world);

/* The middle of each friend, `share` of the way from its `from` to its `cell`. */
void crowd_place(const quest_world *world, double share, vector places[QUEST_MAX_FRIENDS]);

#endif
