/* The sprites and highlights of one frame of a quest, as they are gathered. */
#ifndef MEIRO_VIEW_QUEST_SPRITE_SET_H
#define MEIRO_VIEW_QUEST_SPRITE_SET_H

#include "game/quest/events.h"
#include "game/quest/view.h"
#include "view/scene.h"

enum { SPRITE_SET_SPRITES = 1024, SPRITE_SET_HIGHLIGHTS = 256 };

/* sprite_set_add and sprite_set_stand need only the eye. */
typedef struct sprite_set {
    const quest_view *view;
    const quest_events *events;
    meiro_cell origin; /* where the hero stood before them */
    camera eye;
    double share; /* how far through the events the frame is, from 0 to 1 */
    sprite sprites[SPRITE_SET_SPRITES];
    highlight highlights[SPRITE_SET_HIGHLIGHTS];
    size_t sprite_count, highlight_count;
} sprite_set;

/* What there is no room for is left out. */
void sprite_set_add(sprite_set *set, sprite thing);
void sprite_set_light(sprite_set *set, meiro_cell cell, texture pattern);

/* Whether the hero has the cell in sight, or had when the move that is on show began. */
bool sprite_set_shows(const sprite_set *set, meiro_cell cell);

vector sprite_set_centre(const sprite_set *set, meiro_cell cell);

/* A kind that has a picture, on what is the floor to the eye, in a cell with that centre. */
sprite sprite_set_stand(const sprite_set *set, quest_kind kind, vector centre);

#endif
