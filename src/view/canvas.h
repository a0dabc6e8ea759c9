/* The plain buffer of character cells that everything is drawn into. Drawing clips at its edges. */
#ifndef MEIRO_VIEW_CANVAS_H
#define MEIRO_VIEW_CANVAS_H

#include "core/error.h"

/* A colour, or the terminal's own, ORed with any of the flags. Colour never has a meaning alone. */
typedef uint8_t ink;

enum {
    INK_PLAIN,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN,
    INK_COLOR = 7, /* the mask for those above */
    INK_BOLD = 8,
    INK_DIM = 16,
    INK_REVERSE = 32,
    INK_UNDERLINE = 64,
    INK_PAINTED = 128 /* stands alone: the cell has the colours that canvas_paint gave it */
};

/* A colour as 0xrrggbb. */
typedef uint32_t rgb;

typedef struct cell_colors {
    rgb fore, back;
} cell_colors;

/* The glyph of the cell that the right half of a wide character covers. */
enum { GLYPH_COVERED = 0 };

enum { GLYPH_UPPER_HALF = 0x2580, GLYPH_LOWER_HALF = 0x2584 };

typedef struct canvas_cell {
    uint32_t glyph; /* a printable Unicode character, or GLYPH_COVERED */
    ink ink;
} canvas_cell;

typedef struct rect {
    int x, y, cols, rows;
} rect;

/* All zeros is an empty canvas. */
typedef struct canvas {
    int cols, rows;
    canvas_cell *cells;     /* row by row */
    int cursor_x, cursor_y; /* where the terminal's cursor shows; hidden while x is negative */
    cell_colors *colors;    /* of the cells in INK_PAINTED, row by row; NULL until there is one */

    /* What the terminal allows a painted picture. canvas_reset leaves these as they are. */
    bool direct_color; /* it shows any colour, and not just the nearest of 256 */
    bool slow_link;    /* detail is not worth its bytes */
} canvas;

/* Makes it blank, with a hidden cursor, at that size. False, and empty, when out of memory. */
bool canvas_reset(canvas *page, int cols, int rows);
void canvas_free(canvas *page);

static inline bool rect_contains(rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.cols && y >= area.y && y < area.y + area.rows;
}

static inline bool rect_overlaps(rect a, rect b)
{
    return a.x < b.x + b.cols && b.x < a.x + a.cols && a.y < b.y + b.rows && b.y < a.y + a.rows;
}

static inline rect canvas_area(const canvas *page)
{
    return (rect){0, 0, page->cols, page->rows};
}

/* The cell must be on the canvas. */
static inline canvas_cell canvas_at(const canvas *page, int x, int y)
{
    return page->cells[y * page->cols + x];
}

/* `glyph` is one column wide. */
void canvas_put(canvas *page, int x, int y, uint32_t glyph, ink color);
void canvas_fill(canvas *page, rect area, uint32_t glyph, ink color);

/* Puts a glyph in colours of its own. Does nothing when out of memory. */
void canvas_paint(canvas *page, int x, int y, uint32_t glyph, cell_colors colors);

/* False for control characters, and for those that change the direction of the text. */
bool canvas_is_printable(wchar_t wide);

/*
 * Writes at most `cols` columns of text in the locale's encoding, and returns the column after it.
 * Any text is safe: what is not a printable character shows as '?'.
 */
int canvas_text(canvas *page, int x, int y, int cols, ink color, const char *text);

/* canvas_text of a formatted line, up to the right edge. */
int canvas_print(canvas *page, int x, int y, ink color, const char *format, ...) MEIRO_PRINTF(5, 6);

/* Makes text safe to print elsewhere, by the same rule. */
void canvas_clean(char *text);

/* The columns that canvas_text would fill. */
int canvas_measure(const char *text);

/* Writes text in the middle of a row of the area. */
void canvas_centre(canvas *page, rect area, int row, ink color, const char *text);

/*
 * Writes text in an area, breaking lines at spaces and newlines, and returns the rows that all of
 * it takes. An area of no rows only measures.
 */
int canvas_wrap(canvas *page, rect area, ink color, const char *text);

/* Clears an area and draws a border just inside it, with a title that may be empty. */
void canvas_box(canvas *page, rect area, const char *title);

#endif
