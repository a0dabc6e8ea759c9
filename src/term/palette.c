#include "term/palette.h"

#include <limits.h>

enum { CUBE_SIDE = 6, FIRST_GREY = 232, REMEMBERED = 4093 };

static rgb cube_level(int step)
{
    return step % CUBE_SIDE ? (rgb)(55 + 40 * (step % CUBE_SIDE)) : 0;
}

rgb palette_color(int index)
{
    if (index >= FIRST_GREY)
        return (rgb)(8 + 10 * (index - FIRST_GREY)) * 0x010101;
    index -= PALETTE_FIRST;
    return cube_level(index / CUBE_SIDE / CUBE_SIDE) << 16 | cube_level(index / CUBE_SIDE) << 8 |
           cube_level(index);
}

/* It weighs the difference in brightness against those in redness and in blueness. */
static int distance(rgb a, rgb b)
{
    const int red = (int)(a >> 16) - (int)(b >> 16),
              green = (int)(a >> 8 & 255) - (int)(b >> 8 & 255),
              blue = (int)(a & 255) - (int)(b & 255);
    const int bright = 3 * red + 6 * green + blue;
    const int redness = 10 * red - bright, blueness = 10 * blue - bright;
    return 3 * bright * bright + 2 * redness * redness + blueness * blueness;
}

int palette_nearest(rgb color)
{
    /* A picture has few colours, so most are found here. Each entry is a colour and its index. */
    static uint32_t remembered[REMEMBERED];
    uint32_t *entry = &remembered[color % REMEMBERED];
    if (*entry && *entry >> 8 == color)
        return (int)(*entry & 255);
    int nearest = PALETTE_FIRST, least = INT_MAX;
    for (int index = PALETTE_FIRST; index < PALETTE_SIZE; index++) {
        const int apart = distance(color, palette_color(index));
        if (apart < least) {
            least = apart;
            nearest = index;
        }
    }
    *entry = color << 8 | (uint32_t)nearest;
    return nearest;
}
