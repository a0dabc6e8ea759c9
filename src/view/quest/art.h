/* The quest's pictures. The smallest size of each creature and thing is its letter on the map. */
#ifndef MEIRO_VIEW_QUEST_ART_H
#define MEIRO_VIEW_QUEST_ART_H

#include "game/quest/kind.h"
#include "view/sprite.h"

typedef struct quest_look {
    const art *picture; /* a hero's has one size; NULL for the goal, which the scene draws */
    ink color;
    sprite_layer layer;
} quest_look;

extern const quest_look quest_looks[QUEST_KINDS];

extern const art art_warrior, art_archer, art_goblin, art_ogre;
extern const art art_flames, art_boot;                   /* what the ogre readies */
extern const art art_waiting, art_striding, art_leaping; /* a friend */
extern const art art_key, art_potion, art_arrow, art_map, art_pick;
extern const art art_cave, art_door, art_seal, art_shrine;
extern const art art_trunk, art_crown, art_fir, art_fern;

#endif
