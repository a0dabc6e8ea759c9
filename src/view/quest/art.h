/* The quest's pictures. The smallest size of each creature and thing is its letter on the map. */
#ifndef MEIRO_VIEW_QUEST_ART_H
#define MEIRO_VIEW_QUEST_ART_H

#include "game/quest/intent.h"
#include "game/quest/kind.h"
#include "view/sprite.h"

typedef struct quest_look {
    const art *picture; /* NULL for the goal, which the scene draws */
    ink color;
    sprite_layer layer;
} quest_look;

extern const quest_look quest_looks[QUEST_KINDS];

/* The kind's picture while it has that intent. */
const art *art_of(quest_kind kind, quest_action action);

/* The colour of the friend with that index. */
ink art_friend_ink(int friend);

extern const art art_warrior, art_archer, art_fallen_hero, art_goblin, art_ogre;
extern const art art_ram, art_shell, art_borer, art_eel, art_ember, art_lurker, art_slinger,
    art_bat;
extern const art art_ram_charging, art_shell_flipped, art_ember_bursting, art_lurker_fallen;
extern const art art_waiting, art_striding, art_leaping, art_carried; /* a friend */
extern const art art_boulder, art_loose_rock, art_flames, art_danger;
extern const art art_key, art_potion, art_arrow, art_map, art_pick;
extern const art art_cave, art_door, art_seal, art_shrine;
extern const art art_trunk, art_crown, art_fir, art_fern;

#endif
