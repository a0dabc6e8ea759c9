#include "view/pattern.h"

#include <math.h>

static uint32_t scramble(uint32_t number, uint32_t seed)
{
    uint32_t mixed = (number + seed * 0x9e3779b9U) * 0x85ebca6bU;
    mixed = (mixed ^ mixed >> 15) * 0xc2b2ae35U;
    return mixed ^ mixed >> 16;
}

double pattern_noise(uint32_t number, uint32_t seed)
{
    return scramble(number, seed) / 0x1p32;
}

/* The factor is odd, so that the odd numbers lie like the dark squares of a chessboard. */
static uint32_t number_at(int column, int row)
{
    return (uint32_t)(column + 2 + 63 * (row + 2));
}

/* From here on, `x` and `y` count in pieces, as do the middles that are returned. */
static piece block_at(double x, double y, double stagger)
{
    const int row = (int)y;
    const double shift = row % 2 * stagger;
    const int column = (int)(x + shift);
    return (piece){number_at(column, row), column + 0.5 - shift, row + 0.5};
}

/* The nearest of some points that stand in staggered rows, each moved by up to `disorder`. */
static piece nearest_at(double x, double y, double disorder, uint32_t seed,
                        double *distance_squared)
{
    piece best = {0};
    *distance_squared = INFINITY;
    for (int row = (int)(y + 0.5) - 1; row <= (int)(y + 0.5); row++) {
        const double shift = (row & 1) * 0.5;
        const int right = (int)(x + shift + 0.5);
        for (int column = right - 1; column <= right; column++) {
            const uint32_t number = number_at(column, row), random = scramble(number, seed);
            const piece each = {number,
                                column + 0.5 - shift + ((random & 255) / 255.0 - 0.5) * disorder,
                                row + 0.5 + ((random >> 8 & 255) / 255.0 - 0.5) * disorder};
            const double squared = (each.u - x) * (each.u - x) + (each.v - y) * (each.v - y);
            if (squared < *distance_squared) {
                *distance_squared = squared;
                best = each;
            }
        }
    }
    return best;
}

/* It goes from -1 to 1 and back once for each 1 of `x`, much as a sine does but faster. */
static double ripple(double x)
{
    const double part = x - (int)x;
    return part < 0.5 ? 16 * part * (0.5 - part) : -16 * (part - 0.5) * (1 - part);
}

static piece piece_at(face_pattern cut, double x, double y, uint32_t seed)
{
    const piece whole = {0, cut.across / 2.0, cut.down / 2.0};
    double squared;
    switch (cut.shape) {
    case PATTERN_TILES:
        return block_at(x, y, 0);
    case PATTERN_BRICKS:
        return block_at(x, y, 0.5);
    case PATTERN_HEXAGONS:
        return nearest_at(x, y, 0, seed, &squared);
    case PATTERN_RUBBLE:
        return nearest_at(x, y, 0.7, seed, &squared);
    case PATTERN_STRIPES:
        return (piece){(uint32_t)(x + y), whole.u, whole.v};
    case PATTERN_WAVES: {
        const int band = (int)(y + 0.5 + 0.3 * ripple(x));
        return (piece){(uint32_t)band, whole.u, band};
    }
    case PATTERN_PUFFS: {
        const piece puff = nearest_at(x, y, 0.7, seed, &squared);
        const double radius = 0.3 + 0.25 * pattern_noise(puff.number, ~seed);
        return squared < radius * radius ? (piece){puff.number << 1 | 1, puff.u, puff.v} : whole;
    }
    case PATTERN_FLAMES: {
        const double height =
            (0.3 + 0.5 * pattern_noise((uint32_t)x, seed)) * (1 - 1.4 * fabs(x - (int)x - 0.5));
        return (piece){1 - y / cut.down < height, whole.u, whole.v};
    }
    case PATTERN_CROSS: {
        const double u = fabs(x / cut.across - 0.5), v = fabs(y / cut.down - 0.5);
        return (piece){fabs(u - v) < 0.09 && u + v < 0.62, whole.u, whole.v};
    }
    default:
        return whole;
    }
}

piece pattern_piece(face_pattern cut, double u, double v, uint32_t seed)
{
    if (cut.shape == PATTERN_NONE)
        return (piece){0, 0.5, 0.5};
    const piece found = piece_at(cut, u * cut.across, v * cut.down, seed);
    return (piece){found.number, found.u / cut.across, found.v / cut.down};
}
