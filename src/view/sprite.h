/* Things in the view: flat pictures that face the eye, at a size that suits their distance. */
#ifndef MEIRO_VIEW_SPRITE_H
#define MEIRO_VIEW_SPRITE_H

#include "view/bitmap.h"
#include "view/camera.h"
#include "view/canvas.h"
#include "view/polygon.h"

enum { ART_SIZES = 6 };

/*
 * Each size is rows of ASCII parted by newlines, centred by its widest row. Spaces at the ends of
 * a row are clear, as is a '$'; spaces inside it hide what is behind. Sizes go from the tallest
 * down to a single character, which shows at any distance.
 */
typedef struct art {
    double height; /* in cells: the tallest size that is no taller on the screen is used */
    const char *sizes[ART_SIZES];
    const bitmap
        *pixels; /* for the solid style, which shows `sizes` if this is NULL or too far off */
} art;

/* Of two things in one place, that of the later layer is in front. */
typedef enum sprite_layer {
    LAYER_GROUND,          /* marks and fixtures */
    LAYER_BELOW_CREATURES, /* what lies about */
    LAYER_CREATURES,
    LAYER_ABOVE, /* foliage */
    LAYER_TOP    /* effects */
} sprite_layer;

typedef struct sprite {
    const art *picture;
    vector centre;
    ink color;
    sprite_layer layer;
    bool faded; /* drawn sparsely, and never over an earlier sprite */
} sprite;

/* A thing has a body, so its front is nearer than the spot where it stands. */
double sprite_front(const sprite *thing, spot at);

/* One character of a sprite, so many columns and rows from its middle. */
typedef struct sprite_glyph {
    uint32_t glyph;
    int col, row;
    bool margin; /* a blank beside the picture, which keeps lines from running into it */
} sprite_glyph;

typedef void sprite_writer(void *state, const sprite *thing, spot front, sprite_glyph part);

/* Gives `write` each character of the size that suits a spot where a cell is `cell_rows` high. */
void sprite_spell(const sprite *thing, spot at, double cell_rows, sprite_writer *write,
                  void *state);

/* The characters that those span, counted from the spot. */
rect sprite_box(const sprite *thing, double cell_rows);

/* How far right of a cell's middle one stands, of `sharing` side by side, with `before` to the
 * left. */
static inline double sprite_shift(int before, int sharing)
{
    return (before - (sharing - 1) / 2.0) * (sharing > 2 ? 0.34 : 0.42);
}

/* The sprite of a start or a goal in that place. Its picture is NULL for any other mark. */
sprite sprite_of_mark(char mark, vector centre);

#endif
