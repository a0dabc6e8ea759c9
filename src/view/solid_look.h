/* How one face looks in the solid style: its stone, the light on it, and what covers it. */
#ifndef MEIRO_VIEW_SOLID_LOOK_H
#define MEIRO_VIEW_SOLID_LOOK_H

#include "view/sight.h"

/* More detail takes more bytes. */
typedef enum solid_detail {
    DETAIL_FLAT,  /* one colour for a bare face */
    DETAIL_PLAIN, /* a few large stones */
    DETAIL_FINE   /* stones with joints, each in its own light */
} solid_detail;

typedef struct face_look {
    bool direct_color;
    solid_detail detail;
    uint32_t seed; /* is the face's own, so that its stones move with it */
    double gloom;  /* the darkness that distance adds */
    shade stone;   /* with `gloom` included */
    face_pattern stones;
    bool joints;     /* dark lines part the stones */
    double contrast; /* if above 0, every other stone is this much darker, and none is by chance */
    wash growth, glow;
    coat paint;
    double cover; /* of the stone, from 0 for an opening to 1 */
    /* As (right, up, ahead) of the eye: its top left corner, and its sides from there. */
    vector corner, across, down;
} face_look;

/* The face's top edge is the one at the world's top, or on a floor or ceiling the north one. */
int solid_look_top_edge(const seen_face *face);

/* `size` is about how many pixels it spans each way. */
face_look solid_look_of(const scene *view, const seen_face *face, solid_detail detail, double size,
                        bool direct_color);

/* What decides the colour of one pixel of a face. */
typedef struct face_point {
    piece stone;
    bool marked; /* by the face's coat */
    int relief;  /* darkness that is added for a joint or an edge */
} face_point;

/* Also gives how much that covers of what is behind it, from 0 to 1. */
rgb solid_look_color(const face_look *look, face_point at, double *cover);

#endif
