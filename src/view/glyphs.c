#include "view/glyphs.h"

#include <math.h>
#include <wchar.h>

enum { HEAVIEST = 3 };

/* Those that go by arms have a character for each set of them. */
typedef struct line_set {
    const wchar_t *by_weight[HEAVIEST];
    const wchar_t *rounded;
    const wchar_t *large_corners;
    const wchar_t *diagonals; /* rising, falling */
    const wchar_t *heights;   /* from the top of a character to its bottom */
} line_set;

static const line_set *set_of(line_style style)
{
    static const line_set ascii = {{L"+|-+||++-+-+++++", L"#H=#HH##=#=#####", L"################"},
                                   L".'-'.|.|-'-'.|.|",
                                   L"oO",
                                   L"/\\",
                                   L"''-.."};
    static const line_set boxes = {{L"·╵╶└╷│┌├╴┘─┴┐┤┬┼", L"•╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", L"████████████████"},
                                   L"·╵╶╰╷│╭├╴╯─┴╮┤┬┼",
                                   L"•●",
                                   L"╱╲",
                                   L"⎺⎻─⎼⎽"};
    return style == STYLE_ASCII ? &ascii : &boxes;
}

uint32_t glyph_of_arms(line_style style, unsigned arms, int weight)
{
    return (uint32_t)set_of(style)->by_weight[weight - 1][arms];
}

uint32_t glyph_of_corner(line_style style, unsigned arms, int weight, int size)
{
    if (size > 1)
        return (uint32_t)set_of(style)->large_corners[size - 2];
    if (size == 0 && weight == 1)
        return (uint32_t)set_of(style)->rounded[arms];
    return glyph_of_arms(style, style == STYLE_ASCII ? 0 : arms, weight);
}

uint32_t glyph_of_slant(line_style style, double slope, double offset, int weight)
{
    if (weight == HEAVIEST || fabs(slope) > 2)
        return glyph_of_arms(style, ARMS_UPRIGHT, weight);
    if (fabs(slope) >= 0.5)
        return (uint32_t)set_of(style)->diagonals[slope > 0];
    if (style == STYLE_ASCII && fabs(slope) < 0.01 && offset > 0.49)
        return '_';
    return (uint32_t)set_of(style)->heights[lround((offset + 0.5) * 4)];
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
    return L'⠀' + dots;
}
