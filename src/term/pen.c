#include "term/pen.h"

#include "term/terminfo.h"

#include <limits.h>
#include <stdlib.h>

enum { SHOWS_ON_BLANK = INK_REVERSE | INK_UNDERLINE | INK_PAINTED };

/* Box-drawing characters, blocks and braille, which are used only where they take one column. */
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

static struct {
    bool color, unshaded;
    ink ink;
    cell_colors numbers; /* while `ink` is INK_PAINTED */
    int x, y, cols;
    bool lost; /* the cursor may not be at `x` and `y`, so the next move is absolute */
} pen;

void pen_clear(int cols)
{
    terminfo_send(CODE_RESET, 0, 0);
    terminfo_send(CODE_CLEAR, 0, 0); /* a full reset on some terminals, which shows the cursor */
    terminfo_send(CODE_HIDE_CURSOR, 0, 0);
    pen.ink = INK_PLAIN;
    pen.x = pen.y = 0;
    pen.cols = cols;
    pen.lost = false;
}

void pen_configure(bool color, bool unshaded)
{
    pen.color = color;
    pen.unshaded = unshaded;
}

bool pen_is_blank(canvas_cell cell)
{
    return cell.glyph == ' ' && !(cell.ink & SHOWS_ON_BLANK);
}

/* The ink to write a cell in. A blank looks the same in most, and so keeps the one in use. */
static ink ink_for(canvas_cell cell)
{
    if (pen_is_blank(cell))
        return pen.ink & SHOWS_ON_BLANK ? INK_PLAIN : pen.ink;
    const terminfo_traits *traits = terminfo_describe();
    /* Where a colour rules a highlight out, the highlight matters more. */
    const bool colored = pen.color && !(traits->color_conflicts & cell.ink & SHOWS_ON_BLANK);
    const int color = colored ? (cell.ink & INK_COLOR) % INK_COLOR : 0;
    const int unsafe = (pen.unshaded ? INK_BOLD | INK_DIM : 0) |
                       (traits->colors < 256 ? colors[color].unsafe : 0) |
                       (color ? traits->color_conflicts : 0);
    return (ink)((cell.ink & ~INK_COLOR & ~unsafe) | color);
}

static void set_ink(ink wanted)
{
    static const struct {
        ink flag;
        terminfo_code code;
    } flags[] = {{INK_BOLD, CODE_BOLD},
                 {INK_DIM, CODE_DIM},
                 {INK_REVERSE, CODE_REVERSE},
                 {INK_UNDERLINE, CODE_UNDERLINE}};
    if (wanted == pen.ink)
        return;
    const int color = wanted & INK_COLOR, palette = pen.unshaded ? 8 : terminfo_describe()->colors;
    /* Only ECMA-48 promises that attributes add up. Elsewhere the last one sent may be all. */
    const bool adds = terminfo_describe()->standard || pen.ink == INK_PLAIN;
    if (!adds || pen.ink & ~wanted & ~INK_COLOR || (pen.ink & INK_COLOR && !color)) {
        terminfo_send(CODE_PLAIN, 0, 0);
        pen.ink = INK_PLAIN;
    }
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (wanted & ~pen.ink & flags[i].flag)
            terminfo_send(flags[i].code, 0, 0);
    if (color != (pen.ink & INK_COLOR))
        terminfo_send(CODE_COLOR,
                      palette == 1 << 24 ? colors[color].direct
                      : palette == 256   ? colors[color].indexed
                                         : colors[color].basic,
                      0);
    pen.ink = wanted;
}

void pen_choose(canvas_cell cell)
{
    set_ink(ink_for(cell));
}

void pen_choose_colors(cell_colors numbers)
{
    if (pen.ink != INK_PAINTED) {
        set_ink(INK_PLAIN);
        pen.ink = INK_PAINTED;
        pen.numbers = (cell_colors){PEN_ANY, PEN_ANY};
    }
    if (numbers.fore == PEN_ANY)
        numbers.fore = pen.numbers.fore;
    if (numbers.fore != pen.numbers.fore)
        terminfo_send(CODE_FORE, (int)numbers.fore, 0);
    if (numbers.back != pen.numbers.back)
        terminfo_send(CODE_BACK, (int)numbers.back, 0);
    pen.numbers = numbers;
}

void pen_put(uint32_t glyph, int cols)
{
    char bytes[MB_LEN_MAX + 1] = {(char)glyph};
    if (glyph > '~' && wctomb(bytes, (wchar_t)glyph) < 0)
        *bytes = '?';
    tty_queue(bytes);
    pen.x += cols;
    /* Terminals differ in what they do at the margin, and in how wide they draw other scripts. */
    const bool drawing = glyph >= FIRST_DRAWING_GLYPH && glyph <= LAST_DRAWING_GLYPH;
    pen.lost |= pen.x >= pen.cols || (glyph > '~' && !drawing);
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
    const int left = pen.x - x;
    const motion_code absolute = {x ? CODE_GO_TO_COLUMN : CODE_RETURN, x, 1};
    if (left <= 0)
        return cheaper((motion_code){CODE_RIGHT, -left, left != 0}, absolute);
    return cheaper(
        cheaper((motion_code){CODE_ONE_LEFT, 0, left}, (motion_code){CODE_LEFT, left, 1}),
        absolute);
}

/* Whether writing the cells from the cursor up to `x` again takes a byte each. */
static bool can_rewrite(int x, const canvas_cell *row)
{
    for (int i = pen.x; i < x; i++) {
        const canvas_cell cell = row[i];
        if (cell.glyph < ' ' || cell.glyph > '~' || cell.ink == INK_PAINTED ||
            ink_for(cell) != pen.ink)
            return false;
    }
    return true;
}

void pen_move(int x, int y, const canvas_cell *row)
{
    if (x == pen.x && y == pen.y)
        return;
    if (!terminfo_describe()->moves_in_ink)
        set_ink(INK_PLAIN);
    const int rows = y - pen.y;
    const motion_code across = way_across(x);
    const motion_code down =
        cheaper((motion_code){CODE_ONE_DOWN, 0, rows}, (motion_code){CODE_DOWN, rows, 1});
    const bool rewrite = x > pen.x && x - pen.x < cost_of(across) && can_rewrite(x, row);
    const int cost = cost_of(down) + (rewrite ? x - pen.x : cost_of(across));
    if (pen.lost || rows < 0 || cost >= terminfo_cost(CODE_GO_TO, y + 1, x + 1)) {
        terminfo_send(CODE_GO_TO, y, x);
    } else {
        send(down);
        while (rewrite && pen.x < x)
            pen_put(row[pen.x].glyph, 1);
        if (!rewrite)
            send(across);
    }
    pen.x = x;
    pen.y = y;
    pen.lost = false;
}
