#include "format/silhouette_text.h"

#include "core/bounds.h"

#include <string.h>

/* The most bytes of a character in UTF-8. */
enum { SYMBOL_BYTES = 4 };

/*
 * Returns the columns of a line that has only spaces and `symbol`, or else -1. An empty `symbol`
 * becomes the first character that is found. Unless `ink` is NULL, the symbols are set in it.
 */
static int32_t scan_line(const char *text, char symbol[SYMBOL_BYTES + 1], uint8_t *ink)
{
    int32_t x = 0;
    for (; *text; x++) {
        if (*text == ' ') {
            text++;
            continue;
        }
        size_t length = 1;
        while (length < SYMBOL_BYTES && (text[length] & 0xc0) == 0x80)
            length++;
        if (!*symbol && (unsigned char)*text > ' ')
            memcpy(symbol, text, length);
        if (symbol[length] || memcmp(symbol, text, length) != 0)
            return -1;
        if (ink)
            ink[x] = 1;
        text += length;
    }
    return x;
}

/* Whether a line has three different letters, which a row of a maze with S and G in it has not. */
static bool is_title(const char *text)
{
    int letters = 0;
    for (int letter = 'a'; letter <= 'z'; letter++)
        letters += strchr(text, letter) || strchr(text, letter - 'a' + 'A');
    return letters >= 3;
}

void meiro_silhouette_scan(meiro_silhouette *drawing, meiro_input *in)
{
    char symbol[SYMBOL_BYTES + 1] = "";
    /* The file may have grown since it was measured. */
    const int32_t most_x = drawing->ink ? drawing->width : MEIRO_MAX_SIDE;
    const int32_t most_y = drawing->ink ? drawing->height : MEIRO_MAX_SIDE;
    for (int32_t y = 0; meiro_input_next(in); y++) {
        const char *text = !*symbol && is_title(in->text) ? "" : in->text;
        const int32_t width = scan_line(text, symbol, NULL);
        if (width < 0 || width > most_x || y >= most_y) {
            drawing->width = 0;
            return;
        }
        if (drawing->ink)
            scan_line(text, symbol, &drawing->ink[(size_t)y * (size_t)drawing->width]);
        drawing->width = meiro_max(drawing->width, width);
        drawing->height = meiro_max(drawing->height, y + 1);
    }
    if (in->failed)
        drawing->width = 0;
}

void meiro_silhouette_drop_spacing(meiro_silhouette *drawing)
{
    const size_t width = (size_t)drawing->width, cells = width * (size_t)drawing->height;
    for (size_t row = 0; row < cells; row += width)
        for (size_t x = 1; x < width; x += 2)
            if (drawing->ink[row + x])
                return;
    uint8_t *to = drawing->ink;
    for (size_t row = 0; row < cells; row += width)
        for (size_t x = 0; x < width; x += 2)
            *to++ = drawing->ink[row + x];
    drawing->width = (drawing->width + 1) / 2;
}
