/* Looking at canvases in tests. */
#ifndef MEIRO_TESTS_PICTURE_H
#define MEIRO_TESTS_PICTURE_H

#include "support/suite.h"
#include "term/palette.h"
#include "view/scene.h"

#include <stdlib.h>

enum { LINE_STYLES = STYLE_SOLID, STYLES, USUAL_ROWS = 21 };

/* The caller frees the canvas that each of these two returns. */
static inline canvas picture_blank(int cols, int rows)
{
    canvas page = {0};
    ck_assert(canvas_reset(&page, cols, rows));
    return page;
}

static inline canvas picture_of(scene view, int rows)
{
    canvas page = picture_blank(2 * rows - 1, rows);
    scene_draw(&page, canvas_area(&page), &view);
    return page;
}

/* Rows with a newline each, and '%' for what is not ASCII. Good for this call and the next. */
static inline const char *picture_text(const canvas *page)
{
    static char texts[2][1800];
    static int turn;
    char *text = texts[turn ^= 1];
    size_t used = 0;
    for (int y = 0; y < page->rows && used + (size_t)page->cols + 2 < sizeof texts[0]; y++) {
        for (int x = 0; x < page->cols; x++) {
            const uint32_t glyph = canvas_at(page, x, y).glyph;
            text[used++] = (char)(glyph >= ' ' && glyph <= '~' ? glyph : '%');
        }
        text[used++] = '\n';
    }
    text[used] = '\0';
    return text;
}

/* The colours of a painted cell as the canvas's terminal shows them, or zeros. */
static inline cell_colors picture_colors(const canvas *page, int x, int y)
{
    if (canvas_at(page, x, y).ink != INK_PAINTED)
        return (cell_colors){0, 0};
    const cell_colors exact = page->colors[y * page->cols + x];
    return page->direct_color ? exact
                              : (cell_colors){palette_color(palette_nearest(exact.fore)),
                                              palette_color(palette_nearest(exact.back))};
}

/* How many cells of the area differ in glyph, ink or colours. */
static inline int picture_changes(const canvas *a, const canvas *b, rect area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.rows; y++)
        for (int x = area.x; x < area.x + area.cols; x++)
            count += canvas_at(a, x, y).glyph != canvas_at(b, x, y).glyph ||
                     canvas_at(a, x, y).ink != canvas_at(b, x, y).ink ||
                     picture_colors(a, x, y).fore != picture_colors(b, x, y).fore ||
                     picture_colors(a, x, y).back != picture_colors(b, x, y).back;
    return count;
}

/* Fails the test, showing both, unless they are the same or not as `same` says. Frees both. */
static inline void picture_compare(canvas a, canvas b, bool same, const char *what)
{
    if ((picture_changes(&a, &b, canvas_area(&a)) == 0) != same)
        ck_abort_msg("%s: %d cells differ between\n%sand\n%s", what,
                     picture_changes(&a, &b, canvas_area(&a)), picture_text(&a), picture_text(&b));
    canvas_free(&a);
    canvas_free(&b);
}

static inline int picture_count(const canvas *page, uint32_t glyph)
{
    int count = 0;
    for (int i = 0; i < page->cols * page->rows; i++)
        count += page->cells[i].glyph == glyph;
    return count;
}

/* Fails the test unless the glyph shows. Returns its first place, as an area of one cell. */
static inline rect picture_find(const canvas *page, uint32_t glyph)
{
    int i = 0;
    while (i < page->cols * page->rows && page->cells[i].glyph != glyph)
        i++;
    if (i == page->cols * page->rows)
        ck_abort_msg("no '%c' in\n%s", (char)glyph, picture_text(page));
    return (rect){i % page->cols, i / page->cols, 1, 1};
}

static inline ink picture_ink(const canvas *page, uint32_t glyph)
{
    const rect at = picture_find(page, glyph);
    return canvas_at(page, at.x, at.y).ink;
}

/* How many cells outside the area are not blank. */
static inline int picture_strays(const canvas *page, rect area)
{
    int count = 0;
    for (int y = 0; y < page->rows; y++)
        for (int x = 0; x < page->cols; x++)
            count += !rect_contains(area, x, y) && canvas_at(page, x, y).glyph != ' ';
    return count;
}

static inline settings picture_look(int style)
{
    settings look = settings_default();
    look.value[SETTING_STYLE] = style;
    return look;
}

#endif
