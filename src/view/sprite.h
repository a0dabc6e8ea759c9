/* Things in the view: flat pictures that face the eye, at a size that suits their distance. */
#ifndef MEIRO_VIEW_SPRITE_H
#define MEIRO_VIEW_SPRITE_H

#include "view/camera.h"
#include "view/raster.h"

enum { ART_SIZES = 6 };

/*
 * Each size is rows of ASCII parted by newlines, centred by its widest row. Spaces at the ends of
 * a row are clear, as is a '$'; spaces inside it hide what is behind. Sizes go from the tallest
 * down to a single character, which shows at any distance.
 */
typedef struct art {
    double height; /* in cells: the tallest size that is no taller on the screen is used */
    const char *sizes[ART_SIZES];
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

/* Draws it around a spot where a cell is `cell_rows` rows high. */
void sprite_draw(raster *picture, const sprite *thing, spot at, double cell_rows);

/* The characters that sprite_draw would span, counted from that spot. */
rect sprite_box(const sprite *thing, double cell_rows);

/* The sprite of a start or a goal in that place. Its picture is NULL for any other mark. */
sprite sprite_of_mark(char mark, vector centre);

#endif
