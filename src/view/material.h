/* What faces are made of and covered with, as each style shows it. */
#ifndef MEIRO_VIEW_MATERIAL_H
#define MEIRO_VIEW_MATERIAL_H

#include "core/space.h"
#include "view/pattern.h"
#include "view/raster.h"
#include "view/tone.h"

/* A colour that is laid over another. Its darkness is added to that of the light. */
typedef struct wash {
    shade color;
    double cover; /* from 0, for none, to 1 */
} wash;

/* A wash, with marks in another: on the odd pieces of a pattern, or along the joints of all. */
typedef struct coat {
    wash ground, mark;
    face_pattern marks;
    bool joints;
} coat;

/* Something on a wall or across an opening, such as water. */
typedef struct material {
    tile glyphs; /* for the wireframes */
    coat paint;  /* for the solid style */
} material;

/* The bare faces of a maze in the solid style. */
typedef struct stonework {
    tone hues[MEIRO_DIRS]; /* by the direction in which one looks at them */
    face_pattern walls, floor, ceiling;
    wash growth; /* on a few of the stones, as moss or ore is */
} stonework;

#endif
