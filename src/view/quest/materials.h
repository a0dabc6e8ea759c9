/* How hazards, threats and each region look on the faces of cells, in every style. */
#ifndef MEIRO_VIEW_QUEST_MATERIALS_H
#define MEIRO_VIEW_QUEST_MATERIALS_H

#include "game/quest/region.h"
#include "view/material.h"

/* Where an attack lands next turn, where one lands later, and where a tip would put something. */
extern const material material_due, material_later, material_landing;

/* The walls of a cell that burns, and those of one under water. */
extern const material material_glow, material_depths;

/* Where water begins: above or below, and to the side. */
extern const material material_waves, material_bubbles;

/* Smoke that hides what is in it, and smoke that does not. */
extern const material material_smoke, material_haze;

/* A cracked floor, and one with water on it as it looks from below. */
extern const material material_cracks, material_leaking;

typedef struct region_look {
    ink tint;       /* of the wireframe's lines */
    material floor; /* of the wireframe; it has no rows where that has its usual dots */
    stonework stones;
} region_look;

/* That of REGION_NONE is all zeros. */
extern const region_look region_looks[QUEST_REGIONS];

#endif
