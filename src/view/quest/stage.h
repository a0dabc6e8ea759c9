/* A quest as the sprites and highlights of a scene: nothing that the hero could not see. */
#ifndef MEIRO_VIEW_QUEST_STAGE_H
#define MEIRO_VIEW_QUEST_STAGE_H

#include "game/quest/quest.h"
#include "view/scene.h"

enum { STAGE_SPRITES = 1024, STAGE_HIGHLIGHTS = 256 };

/* Holds what a dressed scene points to. */
typedef struct stage {
    const quest *game;
    int hero;
    camera eye;
    double share;
    sprite sprites[STAGE_SPRITES];
    highlight highlights[STAGE_HIGHLIGHTS];
    size_t sprite_count, highlight_count;
} stage;

/* Fills in a scene that has its eye, as things are `share` of the way through the last command. */
void stage_dress(stage *set, const quest *game, int hero, scene *view, double share);

/* For effects.c. What there is no room for is left out. */
void stage_add(stage *set, sprite thing);
void stage_light(stage *set, meiro_cell cell, texture pattern);

/* Whether the hero has the cell in sight, or had when the move that is on show began. */
bool stage_shows(const stage *set, meiro_cell cell);

vector stage_centre(const stage *set, meiro_cell cell);

/* A picture that stands on what is the floor to the eye, in a cell with that centre. */
sprite stage_stand(const stage *set, quest_kind kind, vector centre);

#endif
