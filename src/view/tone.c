#include "view/tone.h"

#include <math.h>

enum { TINTED_STEPS = 9 };

/*
 * The palette of 256 has few dark or dull colours, and the nearest one often has another hue. So
 * each tone lists its own for each step of darkness, and is grey once the list ends. A vivid
 * tone can cover all four walls of a cell, so its first eight steps all differ.
 */
/* clang-format off */
static const struct {
    rgb direct;
    rgb steps[TINTED_STEPS];
} tones[TONES] = {
    [TONE_GREY]    = {0xc8c4bc, {0}},
    [TONE_SAND]    = {0xf0b470, {0xffd7af, 0xffd7af, 0xd7af87, 0xd7af87, 0xaf875f, 0xaf875f, 0x875f5f}},
    [TONE_KHAKI]   = {0xd2c896, {0xffffd7, 0xd7d7af, 0xd7d7af, 0xafaf87, 0xafaf87, 0x87875f, 0x87875f}},
    [TONE_CLAY]    = {0xffac96, {0xffd7d7, 0xffafaf, 0xd7afaf, 0xd78787, 0xaf8787, 0xaf5f5f, 0x875f5f}},
    [TONE_SAGE]    = {0x9cd490, {0xd7ffd7, 0xafd7af, 0xafd7af, 0x87af87, 0x87af87, 0x5f875f, 0x5f875f}},
    [TONE_TEAL]    = {0x90d6ce, {0xd7ffff, 0xafd7d7, 0xafd7d7, 0x87afaf, 0x5fafaf, 0x5f8787, 0x5f8787}},
    [TONE_STEEL]   = {0x9ccaff, {0xafd7ff, 0xafd7ff, 0x87afd7, 0x87afd7, 0x5f87af, 0x5f87af, 0x5f5f87}},
    [TONE_SLATE]   = {0xb0b8ff, {0xd7d7ff, 0xafafff, 0xafafd7, 0x8787d7, 0x8787af, 0x5f5faf, 0x5f5f87}},
    [TONE_MAUVE]   = {0xdca8e0, {0xffd7ff, 0xd7afd7, 0xd7afd7, 0xaf87af, 0xaf87af, 0x875f87, 0x875f87}},
    [TONE_RED]     = {0xff4638, {0xff8787, 0xff5f5f, 0xd75f5f, 0xff0000, 0xd70000, 0xaf0000, 0x870000, 0x5f0000, 0x5f0000}},
    [TONE_ORANGE]  = {0xff9030, {0xffaf5f, 0xff875f, 0xff8700, 0xd78700, 0xd75f00, 0xaf5f00, 0x875f00, 0x870000, 0x5f0000}},
    [TONE_GOLD]    = {0xffd048, {0xffd787, 0xffd75f, 0xd7af5f, 0xd7af00, 0xd78700, 0xaf8700, 0xaf5f00, 0x875f00}},
    [TONE_GREEN]   = {0x88e058, {0xafd787, 0x87d75f, 0x87af5f, 0x5faf5f, 0x5faf00, 0x5f8700, 0x008700, 0x005f00, 0x005f00}},
    [TONE_CYAN]    = {0x60e8ff, {0xafffff, 0x87d7ff, 0x5fd7d7, 0x5fafd7, 0x00afaf, 0x0087af, 0x008787, 0x005f5f}},
    [TONE_BLUE]    = {0x3c9cff, {0x87d7ff, 0x5fafff, 0x0087ff, 0x0087d7, 0x005fd7, 0x005faf, 0x005f87, 0x000087, 0x00005f}},
    [TONE_MAGENTA] = {0xff70e8, {0xffafff, 0xff87ff, 0xff5fff, 0xd75fd7, 0xaf5faf, 0xaf00af, 0x870087, 0x5f005f, 0x5f005f}},
};
/* clang-format on */

rgb tone_color(shade lit, bool direct_color)
{
    static const double greys[TONE_DARKEST + 2] = {218, 198, 178, 158, 138, 118, 98,
                                                   80,  62,  48,  38,  28,  18,  18};
    /* Shadows are a little blue. */
    const rgb night = 0x04050c;
    const double darkness = fmin(fmax(lit.darkness, 0), TONE_DARKEST);
    const int below = (int)darkness;
    const double grey = greys[below] + (greys[below + 1] - greys[below]) * (darkness - below);
    if (direct_color)
        return tone_mix(night, tones[lit.hue].direct, grey / greys[0]);
    const long step = lround(darkness);
    const rgb tinted = step < TINTED_STEPS ? tones[lit.hue].steps[step] : 0;
    return tinted ? tinted : (rgb)grey * 0x010101;
}

tone tone_of_ink(ink color)
{
    static const tone by_ink[INK_COLOR + 1] = {TONE_GREY, TONE_RED,     TONE_GREEN, TONE_GOLD,
                                               TONE_BLUE, TONE_MAGENTA, TONE_CYAN};
    return by_ink[color & INK_COLOR];
}

rgb tone_mix(rgb from, rgb to, double share)
{
    const rgb part = (rgb)(share * 256), rest = 256 - part;
    return (((from & 0xff00ff) * rest + (to & 0xff00ff) * part) >> 8 & 0xff00ff) |
           (((from & 0x00ff00) * rest + (to & 0x00ff00) * part) >> 8 & 0x00ff00);
}
