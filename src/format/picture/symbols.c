#include "format/picture/symbols.h"

#include "core/maze.h"

#include <stdio.h>

/* Smaller letters would be blots in a PNG. */
enum { SMALLEST_LETTER = 8 };

enum { THIN_ROUTE = 18 };

static int64_t percent(int64_t size, int64_t share)
{
    return size * share / 100;
}

void meiro_symbol_mark(meiro_pen *pen, meiro_xy at, int64_t size, char mark)
{
    const bool start = mark == MEIRO_START, filled = start || mark == MEIRO_GOAL;
    const meiro_text_style style = {filled ? MEIRO_INK_PAPER : MEIRO_INK_MARK,
                                    percent(size, filled ? 50 : 60), true, true};
    const meiro_stroke disc = {MEIRO_INK_START, percent(size, 72), false, false};
    const meiro_stroke square = {MEIRO_INK_GOAL, percent(size, 66), true, false};
    if (filled)
        pen->line(pen, start ? disc : square, at, at);
    if (style.size >= SMALLEST_LETTER)
        pen->text(pen, style, at, (const char[]){mark, '\0'});
}

/* Its base and its tip lie that many percent of `size` below `at`. */
static void draw_arrowhead(meiro_pen *pen, meiro_xy at, int64_t size, int base, int tip)
{
    const int64_t half = percent(size, meiro_max64(base - tip, tip - base) * 4 / 5);
    const meiro_xy corners[] = {{at.x - half, at.y + percent(size, base)},
                                {at.x + half, at.y + percent(size, base)},
                                {at.x, at.y + percent(size, tip)}};
    pen->polygon(pen, MEIRO_INK_BLACK, corners, 3);
}

void meiro_symbol_shaft(meiro_pen *pen, meiro_xy at, int64_t size, meiro_faces open, int number)
{
    /* In percent of `size` from the centre, for an arrow that points down. */
    static const struct {
        int base, tip, number;
    } places[2][2] = {{{-20, 25, 0}, {9, 42, 0}}, {{5, 36, -17}, {20, 41, 0}}};
    const bool up = open & meiro_face(MEIRO_UP), down = open & meiro_face(MEIRO_DOWN);
    const int base = places[number != 0][up && down].base,
              tip = places[number != 0][up && down].tip;
    if (up)
        draw_arrowhead(pen, at, size, -base, -tip);
    if (down)
        draw_arrowhead(pen, at, size, base, tip);
    if (!number)
        return;
    char digits[sizeof "-2147483648"];
    snprintf(digits, sizeof digits, "%d", number);
    at.y += percent(size, places[1][up && down].number) * (up ? -1 : 1);
    pen->text(pen, (meiro_text_style){MEIRO_INK_BLACK, percent(size, 42), true, true}, at, digits);
}

meiro_stroke meiro_symbol_route(int64_t size)
{
    /* It fills half of a small cell, or it would be lost among the walls. */
    const int64_t width = meiro_max64(meiro_min64(size / 2, THIN_ROUTE), percent(size, 28));
    return (meiro_stroke){.ink = MEIRO_INK_ROUTE, .width = width};
}
