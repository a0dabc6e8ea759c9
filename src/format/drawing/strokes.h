/* The characters that drawings are made of, a byte a column. */
#ifndef MEIRO_FORMAT_DRAWING_STROKES_H
#define MEIRO_FORMAT_DRAWING_STROKES_H

#include "core/space.h"
#include "format/text.h"

/* The posts of meiro's own form. */
#define MEIRO_POSTS "+oO"

/* A box character that is not a straight line is MEIRO_JOINT and the faces that its arms reach. */
enum { MEIRO_JOINT = 0x80, MEIRO_ARMS = 0x0f };

/* Any other character that is not ASCII. */
enum { MEIRO_ORNAMENT = 0xa0 };

enum {
    MEIRO_ARMS_ACROSS = 1 << MEIRO_EAST | 1 << MEIRO_WEST,
    MEIRO_ARMS_DOWN = 1 << MEIRO_NORTH | 1 << MEIRO_SOUTH
};

static inline bool meiro_is_joint(uint8_t stroke)
{
    return (stroke & ~MEIRO_ARMS) == MEIRO_JOINT;
}

/* Whether a stroke that is no joint may be the first post of another drawing. */
static inline bool meiro_is_post(uint8_t stroke)
{
    return stroke == MEIRO_ORNAMENT || meiro_is_one_of(stroke, MEIRO_POSTS ".:*#,");
}

/* The faces that a joint, a dash, a bar or a plus reaches. */
static inline meiro_faces meiro_arms(uint8_t stroke)
{
    return meiro_is_joint(stroke) ? stroke & MEIRO_ARMS
           : stroke == '-'        ? MEIRO_ARMS_ACROSS
           : stroke == '|'        ? MEIRO_ARMS_DOWN
           : stroke == '+'        ? MEIRO_ARMS
                                  : 0;
}

/* Strokes that may be walls, but in some drawings are the route. All zeros makes them walls. */
typedef struct meiro_route_strokes {
    bool round_corners, ascii_dashes, ascii_bars;
} meiro_route_strokes;

/* Those of them that a drawing's first two lines do not use for its walls. */
meiro_route_strokes meiro_route_strokes_of(const char *top, const char *below);

uint8_t meiro_stroke_of(uint32_t code, meiro_route_strokes route);

/* Writes a line as strokes with a NUL, in no more bytes than it has. Returns their number. */
size_t meiro_strokes_of(const char *text, size_t length, meiro_route_strokes route,
                        uint8_t strokes[]);

#endif
