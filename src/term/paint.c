#include "term/paint.h"

#include "term/paint_colors.h"
#include "term/pen.h"
#include "term/terminfo.h"

#include <stddef.h>
#include <string.h>

static struct {
    canvas shown; /* by the terminal */
    bool color, stale, cursor_shows;
} paint;

void paint_forget(void)
{
    paint.stale = true;
}

void paint_close(void)
{
    canvas_free(&paint.shown);
    memset(&paint, 0, sizeof paint);
}

static bool looks_same(canvas_cell a, canvas_cell b)
{
    return a.glyph == b.glyph && (a.ink == b.ink || (pen_is_blank(a) && pen_is_blank(b)));
}

/*
 * Erases the blanks that start at the cursor, if that is cheaper than writing those that changed.
 * Returns how many cells it erased.
 */
static int erase_blanks(const canvas_cell *old, const canvas_cell *new, int cols)
{
    const int step = terminfo_cost(CODE_RIGHT, 1, 0);
    int end = 0, changed = 0, writing = 0;
    for (; end < cols && pen_is_blank(new[end]); end++)
        if (!pen_is_blank(old[end])) {
            writing += 1 + (end - changed < step ? end - changed : step);
            changed = end + 1;
        }
    /* Erasing leaves the cursor behind, and writing takes it along to the next change. */
    if (changed == end && end < cols && !looks_same(old[end], new[end]))
        writing -= step;
    const terminfo_code code = end == cols ? CODE_ERASE_TO_END : CODE_ERASE;
    const int count = end == cols ? 0 : changed;
    if (writing <= terminfo_cost(code, count, 0))
        return 0;
    pen_choose(*new);
    terminfo_send(code, count, 0);
    return changed;
}

/* Leaves the cells in INK_PAINTED to paint_colors. */
static void paint_row(const canvas *page, int y)
{
    const canvas_cell *new = &page->cells[(ptrdiff_t)y * page->cols];
    canvas_cell *old = &paint.shown.cells[(ptrdiff_t)y * page->cols];
    const int cols = terminfo_writable_cols(page, y);
    for (int x = 0, done = 1; x < cols; x += done, done = 1) {
        if (looks_same(old[x], new[x]) || new[x].glyph == GLYPH_COVERED ||
            new[x].ink == INK_PAINTED)
            continue;
        pen_move(x, y, old);
        done = erase_blanks(old + x, new + x, page->cols - x);
        if (done == 0) {
            done = 1 + (x + 1 < page->cols && new[x + 1].glyph == GLYPH_COVERED);
            /* A wide character must stay out of a corner that scrolls, too. */
            const bool fits = x + done <= cols;
            const canvas_cell cell = fits ? new[x] : (canvas_cell){.glyph = ' '};
            pen_choose(cell);
            pen_put(cell.glyph, fits ? done : 1);
        }
        memcpy(old + x, new + x, (size_t)done * sizeof *old);
    }
}

static bool start_afresh(int cols, int rows)
{
    pen_clear(cols);
    paint.cursor_shows = false;
    paint.stale = !canvas_reset(&paint.shown, cols, rows);
    return !paint.stale;
}

void paint_show(const canvas *page, bool color, bool unshaded)
{
    const bool resized = page->cols != paint.shown.cols || page->rows != paint.shown.rows;
    color &= terminfo_describe()->colors > 0;
    paint.stale |= resized || paint.color != color;
    paint.color = color;
    pen_configure(color, unshaded);
    if (!page->cells || (paint.stale && !start_afresh(page->cols, page->rows)))
        return;
    const bool cursor = rect_contains(canvas_area(page), page->cursor_x, page->cursor_y);
    if (!cursor && paint.cursor_shows)
        terminfo_send(CODE_HIDE_CURSOR, 0, 0);
    for (int y = 0; y < page->rows; y++)
        paint_row(page, y);
    paint_colors(page, &paint.shown);
    if (cursor)
        pen_move(page->cursor_x, page->cursor_y,
                 &paint.shown.cells[(ptrdiff_t)page->cursor_y * page->cols]);
    if (cursor && !paint.cursor_shows)
        terminfo_send(CODE_SHOW_CURSOR, 0, 0);
    paint.cursor_shows = cursor;
}
