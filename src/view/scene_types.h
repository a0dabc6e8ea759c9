/* What a first-person view shows. scene.h draws it. */
#ifndef MEIRO_VIEW_SCENE_TYPES_H
#define MEIRO_VIEW_SCENE_TYPES_H

#include "game/known_map.h"
#include "view/material.h"
#include "view/sprite.h"

/* A cell that stands out: its edges take the pattern's colour, and its walls the pattern. */
typedef struct highlight {
    meiro_cell cell;
    texture pattern;
} highlight;

/* What a game has on one face of a cell, as seen from inside. All zeros is nothing. */
typedef struct surface {
    const material *lining; /* covers a wall, and is drawn across an opening */
    bool opaque;            /* nothing shows beyond the opening */
    ink edges;              /* the colour of a wall's lines */
} surface;

typedef struct scene {
    const meiro_maze *maze;
    camera eye; /* inside the maze; either at a cell's centre, or square to the walls */
    const settings *look;
    const known_map *known; /* for chalk marks; may be NULL */
    const sprite *sprites;  /* beyond the last frame, only the caller knows if one is in sight */
    size_t sprite_count;
    const highlight *highlights;
    size_t highlight_count;
    /* Unless the settings give the walls a colour: that of their lines, and their solid look. */
    ink tint;
    const stonework *stones; /* NULL for the usual */
    /* May be NULL. It gets `context`. A highlight covers what it gives to a wall. */
    surface (*surface_of)(const void *context, meiro_cell cell, meiro_dir dir);
    const void *context;
} scene;

#endif
