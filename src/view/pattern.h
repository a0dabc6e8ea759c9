/* Ways to divide a face into pieces, such as stones or stripes, for the solid style. */
#ifndef MEIRO_VIEW_PATTERN_H
#define MEIRO_VIEW_PATTERN_H

#include <stdint.h>

typedef enum pattern_shape {
    PATTERN_NONE,
    PATTERN_TILES,
    PATTERN_BRICKS,
    PATTERN_HEXAGONS,
    PATTERN_RUBBLE,
    PATTERN_STRIPES, /* slanted */
    PATTERN_WAVES,
    PATTERN_PUFFS, /* round, with room between them */
    PATTERN_FLAMES,
    PATTERN_CROSS
} pattern_shape;

typedef struct face_pattern {
    pattern_shape shape;
    int across, down; /* how many pieces a face has */
} face_pattern;

typedef struct piece {
    uint32_t number; /* odd for every other tile or stripe, and inside a puff, flame or cross */
    double u, v;     /* its middle */
} piece;

/* The piece at `u` across and `v` down a face, from 0 to 1. `seed` varies the irregular ones. */
piece pattern_piece(face_pattern cut, double u, double v, uint32_t seed);

/* A number from 0 to 1 that looks random. */
double pattern_noise(uint32_t number, uint32_t seed);

#endif
