#include "term/paint.h"

#include "term/terminfo.h"

#include <limits.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWS_ON_BLANK = INK_REVERSE | INK_UNDERLINE };

/* Box-drawing characters and braille, which are used only where they take one column. */
enum { FIRST_DRAWING_GLYPH = 0x2500, LAST_DRAWING_GLYPH = 0x28ff };

/*
 * Mid-tones, which can be read on black and on white. With only eight colours, bold brightens some
 * into a white background and dim sinks blue into a black one, so those flags are left off.
 */
static const struct {
    int basic, indexed, direct;
    ink unsafe;
} colors[INK_COLOR] = {
    [INK_RED] = {1, 167, 0xd75f5f, 0},           [INK_GREEN] = {2, 34, 0x1f9d3a, 0},
    [INK_YELLOW] = {3, 136, 0xaf8700, INK_BOLD}, [INK_BLUE] = {4, 33, 0x0087ff, INK_DIM},
    [INK_MAGENTA] = {5, 133, 0xaf5faf, 0},       [INK_CYAN] = {6, 37, 0x009fa8, INK_BOLD}};

/* What the terminal shows, and the state that it is in. */
static struct {
    canvas shown;
    bool color, unshaded, stale, cursor_shows;
    ink pen;
    int x, y;
    bool lost; /* the cursor may not be at `x` and `y`, so the next move is absolute */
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

static bool is_blank(canvas_cell cell)
{
    return cell.glyph == ' ' && !(cell.ink & SHOWS_ON_BLANK);
}

static bool looks_same(canvas_cell a, canvas_cell b)
{
    return a.glyph == b.glyph && (a.ink == b.ink || (is_blank(a) && is_blank(b)));
}

/* The ink to write a cell in. A blank looks the same in most, and so keeps the one in use. */
static ink pen_for(canvas_cell cell)
{
    if (is_blank(cell))
        return paint.pen & SHOWS_ON_BLANK ? INK_PLAIN : paint.pen;
    const terminfo_traits *traits = terminfo_describe();
    /* Where a colour rules a highlight out, the highlight matters more. */
    const bool colored = paint.color && !(traits->color_conflicts & cell.ink & SHOWS_ON_BLANK);
    const int color = colored ? (cell.ink & INK_COLOR) % INK_COLOR : 0;
    const int unsafe = (paint.unshaded ? INK_BOLD | INK_DIM : 0) |
                       (traits->colors < 256 ? colors[color].unsafe : 0) |
                       (color ? traits->color_conflicts : 0);
    return (ink)((cell.ink & ~INK_COLOR & ~unsafe) | color);
}

static void set_pen(ink pen)
{
    static const struct {
        ink flag;
        terminfo_code code;
    } flags[] = {{INK_BOLD, CODE_BOLD},
                 {INK_DIM, CODE_DIM},
                 {INK_REVERSE, CODE_REVERSE},
                 {INK_UNDERLINE, CODE_UNDERLINE}};
    if (pen == paint.pen)
        return;
    const int color = pen & INK_COLOR, palette = paint.unshaded ? 8 : terminfo_describe()->colors;
    /* Only ECMA-48 promises that attributes add up. Elsewhere the last one sent may be all. */
    const bool adds = terminfo_describe()->standard || paint.pen == INK_PLAIN;
    if (!adds || paint.pen & ~pen & ~INK_COLOR || (paint.pen & INK_COLOR && !color)) {
        terminfo_send(CODE_PLAIN, 0, 0);
        paint.pen = INK_PLAIN;
    }
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (pen & ~paint.pen & flags[i].flag)
            terminfo_send(flags[i].code, 0, 0);
    if (color != (paint.pen & INK_COLOR))
        terminfo_send(CODE_COLOR,
                      palette == 1 << 24 ? colors[color].direct
                      : palette == 256   ? colors[color].indexed
                                         : colors[color].basic,
                      0);
    paint.pen = pen;
}

/* Writes a character, `cols` wide, at the cursor. */
static void put(canvas_cell cell, int cols)
{
    char bytes[MB_LEN_MAX + 1] = {(char)cell.glyph};
    if (cell.glyph > '~' && wctomb(bytes, (wchar_t)cell.glyph) < 0)
        *bytes = '?';
    set_pen(pen_for(cell));
    tty_queue(bytes);
    paint.x += cols;
    /* Terminals differ in what they do at the margin, and in how wide they draw other scripts. */
    const bool drawing = cell.glyph >= FIRST_DRAWING_GLYPH && cell.glyph <= LAST_DRAWING_GLYPH;
    paint.lost |= paint.x >= paint.shown.cols || (cell.glyph > '~' && !drawing);
}

/* A code with its argument, sent some number of times. */
typedef struct motion_code {
    terminfo_code code;
    int argument, times;
} motion_code;

static int cost_of(motion_code move)
{
    return move.times * terminfo_cost(move.code, move.argument, 0);
}

static motion_code cheaper(motion_code a, motion_code b)
{
    return cost_of(a) <= cost_of(b) ? a : b;
}

static void send(motion_code move)
{
    for (int i = 0; i < move.times; i++)
        terminfo_send(move.code, move.argument, 0);
}

static motion_code way_across(int x)
{
    const int left = paint.x - x;
    const motion_code absolute = {x ? CODE_GO_TO_COLUMN : CODE_RETURN, x, 1};
    if (left <= 0)
        return cheaper((motion_code){CODE_RIGHT, -left, left != 0}, absolute);
    return cheaper(
        cheaper((motion_code){CODE_ONE_LEFT, 0, left}, (motion_code){CODE_LEFT, left, 1}),
        absolute);
}

/* Whether writing the cells from the cursor up to `x` again takes a byte each. */
static bool can_rewrite(int x, int y)
{
    for (int i = paint.x; i < x; i++) {
        const canvas_cell cell = canvas_at(&paint.shown, i, y);
        if (cell.glyph < ' ' || cell.glyph > '~' || pen_for(cell) != paint.pen)
            return false;
    }
    return true;
}

static void move_to(int x, int y)
{
    if (x == paint.x && y == paint.y)
        return;
    if (!terminfo_describe()->moves_in_ink)
        set_pen(INK_PLAIN);
    const int rows = y - paint.y;
    const motion_code across = way_across(x);
    const motion_code down =
        cheaper((motion_code){CODE_ONE_DOWN, 0, rows}, (motion_code){CODE_DOWN, rows, 1});
    const bool rewrite = x > paint.x && x - paint.x < cost_of(across) && can_rewrite(x, y);
    const int cost = cost_of(down) + (rewrite ? x - paint.x : cost_of(across));
    if (paint.lost || rows < 0 || cost >= terminfo_cost(CODE_GO_TO, y + 1, x + 1)) {
        terminfo_send(CODE_GO_TO, y, x);
    } else {
        send(down);
        while (rewrite && paint.x < x)
            put(canvas_at(&paint.shown, paint.x, y), 1);
        if (!rewrite)
            send(across);
    }
    paint.x = x;
    paint.y = y;
    paint.lost = false;
}

/*
 * Erases the blanks that start at the cursor, if that is cheaper than writing those that changed.
 * Returns how many cells it erased.
 */
static int erase_blanks(const canvas_cell *old, const canvas_cell *new, int cols)
{
    const int step = terminfo_cost(CODE_RIGHT, 1, 0);
    int end = 0, changed = 0, writing = 0;
    for (; end < cols && is_blank(new[end]); end++)
        if (!is_blank(old[end])) {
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
    set_pen(pen_for(*new));
    terminfo_send(code, count, 0);
    return changed;
}

static void paint_row(const canvas *page, int y)
{
    const canvas_cell *new = &page->cells[(ptrdiff_t)y * page->cols];
    canvas_cell *old = &paint.shown.cells[(ptrdiff_t)y * page->cols];
    const int cols = page->cols - (y == page->rows - 1 && terminfo_describe()->corner_scrolls);
    for (int x = 0, done = 1; x < cols; x += done, done = 1) {
        if (looks_same(old[x], new[x]) || new[x].glyph == GLYPH_COVERED)
            continue;
        move_to(x, y);
        done = erase_blanks(old + x, new + x, page->cols - x);
        if (done == 0) {
            done = 1 + (x + 1 < page->cols && new[x + 1].glyph == GLYPH_COVERED);
            /* A wide character must stay out of a corner that scrolls, too. */
            if (x + done <= cols)
                put(new[x], done);
            else
                put((canvas_cell){.glyph = ' '}, 1);
        }
        memcpy(old + x, new + x, (size_t)done * sizeof *old);
    }
}

static bool start_afresh(int cols, int rows)
{
    terminfo_send(CODE_PLAIN, 0, 0);
    terminfo_send(CODE_CLEAR, 0, 0); /* a full reset on some terminals, which shows the cursor */
    terminfo_send(CODE_HIDE_CURSOR, 0, 0);
    paint.pen = INK_PLAIN;
    paint.x = paint.y = 0;
    paint.lost = paint.cursor_shows = false;
    paint.stale = !canvas_reset(&paint.shown, cols, rows);
    return !paint.stale;
}

void paint_show(const canvas *page, bool color, bool unshaded)
{
    const bool resized = page->cols != paint.shown.cols || page->rows != paint.shown.rows;
    color &= terminfo_describe()->colors > 0;
    paint.stale |= resized || paint.color != color;
    paint.color = color;
    paint.unshaded = unshaded;
    if (!page->cells || (paint.stale && !start_afresh(page->cols, page->rows)))
        return;
    const bool cursor = rect_contains(canvas_area(page), page->cursor_x, page->cursor_y);
    if (!cursor && paint.cursor_shows)
        terminfo_send(CODE_HIDE_CURSOR, 0, 0);
    for (int y = 0; y < page->rows; y++)
        paint_row(page, y);
    if (cursor)
        move_to(page->cursor_x, page->cursor_y);
    if (cursor && !paint.cursor_shows)
        terminfo_send(CODE_SHOW_CURSOR, 0, 0);
    paint.cursor_shows = cursor;
}
