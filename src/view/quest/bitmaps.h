/* The quest's pictures for the solid style. Each belongs to the one of the same name in art.h. */
#ifndef MEIRO_VIEW_QUEST_BITMAPS_H
#define MEIRO_VIEW_QUEST_BITMAPS_H

#include "view/bitmap.h"

extern const bitmap bitmap_goblin, bitmap_ogre, bitmap_waiting, bitmap_striding, bitmap_leaping,
    bitmap_carried, bitmap_warrior, bitmap_archer, bitmap_fallen_hero;
extern const bitmap bitmap_ram, bitmap_ram_charging, bitmap_shell, bitmap_shell_flipped,
    bitmap_borer, bitmap_eel, bitmap_ember, bitmap_ember_bursting, bitmap_lurker,
    bitmap_lurker_fallen, bitmap_slinger, bitmap_bat;
extern const bitmap bitmap_key, bitmap_potion, bitmap_arrow, bitmap_map, bitmap_pick,
    bitmap_boulder, bitmap_loose_rock, bitmap_flames, bitmap_danger;
extern const bitmap bitmap_cave, bitmap_door, bitmap_seal, bitmap_shrine, bitmap_trunk,
    bitmap_crown, bitmap_fir, bitmap_fern;

#endif
