#include "view/canvas.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

bool canvas_reset(canvas *page, int cols, int rows)
{
    const size_t count = (size_t)cols * (size_t)rows;
    if (cols != page->cols || rows != page->rows || !page->cells) {
        free(page->cells);
        free(page->colors);
        page->colors = NULL;
        page->cells = count ? malloc(count * sizeof *page->cells) : NULL;
    }
    if (!page->cells) {
        *page = (canvas){0};
        return false;
    }
    page->cols = cols;
    page->rows = rows;
    page->cursor_x = -1;
    for (size_t i = 0; i < count; i++)
        page->cells[i] = (canvas_cell){' ', INK_PLAIN};
    return true;
}

void canvas_free(canvas *page)
{
    free(page->cells);
    free(page->colors);
    *page = (canvas){0};
}

void canvas_put(canvas *page, int x, int y, uint32_t glyph, ink color)
{
    if (!rect_contains(canvas_area(page), x, y))
        return;
    canvas_cell *cell = &page->cells[y * page->cols + x];
    /* Half of a wide character cannot stay behind. */
    if (cell->glyph == GLYPH_COVERED && x > 0)
        cell[-1].glyph = ' ';
    if (x + 1 < page->cols && cell[1].glyph == GLYPH_COVERED)
        cell[1].glyph = ' ';
    *cell = (canvas_cell){glyph, color};
}

void canvas_fill(canvas *page, rect area, uint32_t glyph, ink color)
{
    for (int y = area.y; y < area.y + area.rows; y++)
        for (int x = area.x; x < area.x + area.cols; x++)
            canvas_put(page, x, y, glyph, color);
}

void canvas_paint(canvas *page, int x, int y, uint32_t glyph, cell_colors colors)
{
    if (!rect_contains(canvas_area(page), x, y))
        return;
    if (!page->colors)
        page->colors = malloc((size_t)page->cols * (size_t)page->rows * sizeof *page->colors);
    if (!page->colors)
        return;
    canvas_put(page, x, y, glyph, INK_PAINTED);
    page->colors[y * page->cols + x] = colors;
}

bool canvas_is_printable(wchar_t wide)
{
    const bool reorders = (wide >= 0x202a && wide <= 0x202e) || (wide >= 0x2066 && wide <= 0x2069);
    return !reorders && wcwidth(wide) >= 0;
}

typedef struct letter {
    uint32_t glyph;
    int cols;
    size_t bytes;
} letter;

static letter letter_at(const char *text)
{
    if (*text >= ' ' && *text <= '~')
        return (letter){(uint32_t)*text, 1, 1};
    wchar_t wide = 0;
    mbstate_t state = {0};
    const size_t bytes = mbrtowc(&wide, text, strnlen(text, MB_LEN_MAX), &state);
    if (bytes > MB_LEN_MAX)
        return (letter){'?', 1, 1};
    return canvas_is_printable(wide) ? (letter){(uint32_t)wide, wcwidth(wide), bytes}
                                     : (letter){'?', 1, bytes};
}

int canvas_text(canvas *page, int x, int y, int cols, ink color, const char *text)
{
    const int end = cols < page->cols - x ? x + cols : page->cols;
    while (*text) {
        const letter next = letter_at(text);
        if (x + next.cols > end)
            break;
        if (next.cols > 0 && x >= 0)
            canvas_put(page, x, y, next.glyph, color);
        if (next.cols > 1 && x >= 0)
            canvas_put(page, x + 1, y, GLYPH_COVERED, color);
        x += next.cols;
        text += next.bytes;
    }
    return x;
}

int canvas_print(canvas *page, int x, int y, ink color, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(page, x, y, page->cols - x, color, text);
}

void canvas_clean(char *text)
{
    while (*text) {
        const letter next = letter_at(text);
        if (next.glyph == '?')
            memset(text, '?', next.bytes);
        text += next.bytes;
    }
}

int canvas_measure(const char *text)
{
    int cols = 0;
    while (*text) {
        const letter next = letter_at(text);
        cols += next.cols;
        text += next.bytes;
    }
    return cols;
}

void canvas_centre(canvas *page, rect area, int row, ink color, const char *text)
{
    const int spare = area.cols - canvas_measure(text);
    canvas_text(page, area.x + (spare > 0 ? spare / 2 : 0), area.y + row, area.cols, color, text);
}

/* The columns of the first line, and in *rest what follows it. */
static int break_line(const char *text, int room, const char **rest)
{
    int cols = 0, cols_to_space = 0;
    const char *space = NULL;
    while (*text && *text != '\n') {
        const letter next = letter_at(text);
        if (*text == ' ') {
            space = text;
            cols_to_space = cols;
        }
        if (cols > 0 && cols + next.cols > room) {
            *rest = space ? space + strspn(space, " ") : text;
            return space ? cols_to_space : cols;
        }
        cols += next.cols;
        text += next.bytes;
    }
    *rest = *text ? text + 1 : text;
    return cols;
}

int canvas_wrap(canvas *page, rect area, ink color, const char *text)
{
    int rows = 0;
    for (const char *rest = text; *text; text = rest, rows++) {
        const int cols = break_line(text, area.cols, &rest);
        if (rows < area.rows)
            canvas_text(page, area.x, area.y + rows, cols, color, text);
    }
    return rows;
}

void canvas_box(canvas *page, rect area, const char *title)
{
    canvas_fill(page, area, '+', INK_PLAIN);
    canvas_fill(page, (rect){area.x + 1, area.y, area.cols - 2, area.rows}, '-', INK_PLAIN);
    canvas_fill(page, (rect){area.x, area.y + 1, area.cols, area.rows - 2}, '|', INK_PLAIN);
    canvas_fill(page, (rect){area.x + 1, area.y + 1, area.cols - 2, area.rows - 2}, ' ', INK_PLAIN);
    if (*title) {
        canvas_put(page, area.x + 2, area.y, ' ', INK_PLAIN);
        const int end = canvas_text(page, area.x + 3, area.y, area.cols - 6, INK_BOLD, title);
        canvas_put(page, end, area.y, ' ', INK_PLAIN);
    }
}
