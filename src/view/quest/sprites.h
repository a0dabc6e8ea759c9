/* A quest as the sprites and highlights of a scene. */
#ifndef MEIRO_VIEW_QUEST_SPRITES_H
#define MEIRO_VIEW_QUEST_SPRITES_H

#include "view/quest/sprite_set.h"

/*
 * Fills in a scene that has its eye, as things are `share` of the way through the hero's events.
 * `view` is the one after them. The scene then points into `set`.
 */
void sprites_fill(sprite_set *set, const quest_view *view, const quest_events *events,
                  scene *picture, double share);

#endif
