#include "view/glyphs.h"

#include <math.h>
#include <uchar.h>

enum { HEAVIEST = 3 };

uint32_t glyph_of_arms(line_style style, unsigned arms, int weight)
{
    /* By weight, then by arms. */
    static const char *const ascii[] = {"+|-+||++-+-+++++", "#H=#HH##=#=#####", "################"};
    static const char32_t *const boxes[] = {U"·╵╶└╷│┌├╴┘─┴┐┤┬┼", U"•╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
                                            U"████████████████"};
    return style == STYLE_ASCII ? (uint32_t)ascii[weight - 1][arms] : boxes[weight - 1][arms];
}

uint32_t glyph_of_corner(line_style style, unsigned arms, int weight, int size)
{
    if (size > 1)
        return (style == STYLE_ASCII ? U"oO" : U"•●")[size - 2];
    if (size == 0 && weight == 1)
        return (style == STYLE_ASCII ? U".'-'.|.|-'-'.|.|" : U"·╵╶╰╷│╭├╴╯─┴╮┤┬┼")[arms];
    return glyph_of_arms(style, style == STYLE_ASCII ? 0 : arms, weight);
}

uint32_t glyph_of_slant(line_style style, double slope, double offset, int weight)
{
    const bool ascii = style == STYLE_ASCII;
    if (weight == HEAVIEST || fabs(slope) > 2)
        return glyph_of_arms(style, ARMS_UPRIGHT, weight);
    if (fabs(slope) >= 0.5)
        return (ascii ? U"/\\" : U"╱╲")[slope > 0];
    if (ascii && fabs(slope) < 0.01 && offset > 0.49)
        return '_';
    return (ascii ? U"''-.." : U"⎺⎻─⎼⎽")[lround((offset + 0.5) * 4)];
}

uint32_t glyph_of_design(meiro_wall wall)
{
    return wall == MEIRO_WALL_2 ? ':' : '~';
}

unsigned glyph_dot(int x, int y)
{
    static const uint8_t bits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    return bits[y][x];
}

uint32_t glyph_of_dots(unsigned dots)
{
    return U'⠀' + dots;
}
