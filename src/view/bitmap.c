#include "view/bitmap.h"

#include <ctype.h>
#include <string.h>

int bitmap_cols(const bitmap *picture)
{
    return picture->cols * (1 + picture->mirrored);
}

int bitmap_rows(const bitmap *picture)
{
    return (int)strlen(picture->letters) / picture->cols;
}

static char letter_at(const bitmap *picture, int x, int y)
{
    return picture
        ->letters[y * picture->cols + (x < picture->cols ? x : 2 * picture->cols - 1 - x)];
}

char bitmap_sample(const bitmap *picture, rect size, int x, int y)
{
    if (!rect_contains(size, x, y))
        return BITMAP_CLEAR;
    if (picture->mirrored && 2 * x >= size.cols)
        x = size.cols - 1 - x;
    const int cols = bitmap_cols(picture), rows = bitmap_rows(picture);
    char letter = letter_at(picture, (2 * x + 1) * cols / (2 * size.cols),
                            (2 * y + 1) * rows / (2 * size.rows));
    /* A pixel that stands for several takes a capital among them, and is clear only if all are. */
    for (int row = y * rows / size.rows; size.rows < rows && row < (y + 1) * rows / size.rows;
         row++) {
        for (int col = x * cols / size.cols; col < (x + 1) * cols / size.cols; col++) {
            const char other = letter_at(picture, col, row);
            if (letter == BITMAP_CLEAR || isupper((unsigned char)other))
                letter = other;
        }
    }
    return letter;
}

rgb bitmap_color(char letter, ink own)
{
    /* All are among a terminal's 256 colours. */
    static const rgb fixed['z'] = {
        ['k'] = 0x121212, /* black */
        ['d'] = 0x4e4e4e, /* dark grey */
        ['m'] = 0x8a8a8a, /* mid grey */
        ['l'] = 0xc6c6c6, /* light grey */
        ['w'] = 0xffffff, /* white */
        ['e'] = 0x870000, /* dark red */
        ['r'] = 0xff0000, /* red */
        ['s'] = 0xff8787, /* salmon */
        ['o'] = 0xff8700, /* orange */
        ['y'] = 0xffff00, /* yellow */
        ['u'] = 0xd7af00, /* gold */
        ['t'] = 0xffd7af, /* tan */
        ['b'] = 0xaf5f00, /* brown */
        ['n'] = 0x875f00, /* dark brown */
        ['v'] = 0xafff5f, /* light green */
        ['g'] = 0x5faf00, /* green */
        ['h'] = 0x005f00, /* dark green */
        ['c'] = 0x5fffff, /* cyan */
        ['a'] = 0x008787, /* teal */
        ['p'] = 0xaf5fff, /* purple */
        ['q'] = 0x5f0087, /* dark purple */
    };
    /* The sprite's own colour: 'f' is its light, 'x' its middle and 'z' its dark shade. */
    static const rgb shades[INK_COLOR + 1][3] = {[INK_PLAIN] = {0xeeeeee, 0xb2b2b2, 0x626262},
                                                 [INK_RED] = {0xff8787, 0xff0000, 0x870000},
                                                 [INK_GREEN] = {0xafff87, 0x00d700, 0x008700},
                                                 [INK_YELLOW] = {0xffff87, 0xffd700, 0xaf8700},
                                                 [INK_BLUE] = {0x87d7ff, 0x0087ff, 0x005faf},
                                                 [INK_MAGENTA] = {0xffafff, 0xd75fd7, 0x870087},
                                                 [INK_CYAN] = {0xafffff, 0x00d7d7, 0x008787}};
    const int small = tolower((unsigned char)letter);
    if (small == 'f' || small == 'x' || small == 'z')
        return shades[own & INK_COLOR][(small != 'f') + (small == 'z')];
    return small < 'z' ? fixed[small] : 0;
}
