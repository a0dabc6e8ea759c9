/* The colours of the solid style. A tone is a hue at every strength of light. */
#ifndef MEIRO_VIEW_TONE_H
#define MEIRO_VIEW_TONE_H

#include "view/canvas.h"

typedef enum tone {
    TONE_GREY,
    TONE_SAND,
    TONE_KHAKI,
    TONE_CLAY,
    TONE_SAGE,
    TONE_TEAL,
    TONE_STEEL,
    TONE_SLATE,
    TONE_MAUVE,
    /* These are vivid, and a wall has them only for a reason. */
    TONE_RED,
    TONE_ORANGE,
    TONE_GOLD,
    TONE_GREEN,
    TONE_CYAN,
    TONE_BLUE,
    TONE_MAGENTA,
    TONES
} tone;

/* Darkness runs from 0, in full light, to this. A step of 1 can just be seen. */
enum { TONE_DARKEST = 12 };

/* Among 256 colours, the tones that are not vivid are grey beyond this darkness. */
enum { TONE_LAST_TINTED = 6 };

/* A tone at a darkness. */
typedef struct shade {
    tone hue;
    double darkness;
} shade;

/* Without `direct_color`, the result is one of a terminal's 256 colours, or a grey. */
rgb tone_color(shade lit, bool direct_color);

/* The tone that stands for an ink's colour. */
tone tone_of_ink(ink color);

/* `share` of the way from one colour to the other. */
rgb tone_mix(rgb from, rgb to, double share);

#endif
