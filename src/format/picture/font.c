#include "format/picture/font.h"

#include "format/picture/glyphs.h"
#include "format/title.h"

/* In the units of glyphs.h. */
enum { LETTER_GAP = 3, SPACE_WIDTH = 2, ACCENT_WIDTH = 4 };

enum { CURVE_STEPS = 8 };

static const char missing_shape[] = "03 0d 6d 63 03";

typedef struct character {
    meiro_glyph glyph;
    size_t length;
    int width, top; /* of its shape, without the accent */
} character;

static int digit(char hex)
{
    return hex <= '9' ? hex - '0' : hex - 'a' + 10;
}

static bool is_separator(char symbol)
{
    return symbol == ' ' || symbol == '|' || symbol == '~';
}

static character character_at(const char *text)
{
    character found = {.length = (size_t)meiro_max64(1, (int64_t)meiro_printable_length(text)),
                       .width = *text == ' ' ? SPACE_WIDTH : 0};
    found.glyph = meiro_glyph_of(text, found.length);
    for (const char *at = found.glyph.shape ? found.glyph.shape : missing_shape; *at; at++) {
        if (is_separator(*at))
            continue;
        found.width = (int)meiro_max64(found.width, digit(*at++));
        found.top = (int)meiro_max64(found.top, digit(*at));
    }
    return found;
}

/* The width of a character that only an SVG shows. Those of more bytes are mostly wider. */
static int foreign_width(size_t length)
{
    return length == 2 ? 9 : length == 3 ? 12 : 16;
}

int64_t meiro_font_width(meiro_text_style style, const char *text)
{
    int64_t units = 0;
    while (*text) {
        const character next = character_at(text);
        units += next.glyph.shape ? next.width : foreign_width(next.length);
        units += LETTER_GAP + (style.bold ? 2 : 1);
        text += next.length;
    }
    return units * style.size / MEIRO_GLYPH_EM;
}

int meiro_font_missing(const char *text)
{
    int count = 0, missing = 0;
    for (; *text; count++) {
        const character next = character_at(text);
        missing += !next.glyph.shape;
        text += next.length;
    }
    return count ? (100 * missing + count - 1) / count : 0;
}

/* Where a shape goes: the place of its point 00, and the length of its unit. */
typedef struct placing {
    double x, y, unit;
} placing;

static meiro_xy place(placing where, double x, double y)
{
    return (meiro_xy){(int64_t)(where.x + x * where.unit), (int64_t)(where.y - y * where.unit)};
}

/* A quadratic curve between two points of a shape, by way of a corner. */
static void draw_curve(meiro_pen *pen, meiro_stroke stroke, placing where, const char *from,
                       const char *corner, const char *to)
{
    meiro_xy last = place(where, digit(from[0]), digit(from[1]));
    for (int step = 1; step <= CURVE_STEPS; step++) {
        const double t = (double)step / CURVE_STEPS;
        const double a = (1 - t) * (1 - t), b = 2 * t * (1 - t), c = t * t;
        const meiro_xy next =
            place(where, a * digit(from[0]) + b * digit(corner[0]) + c * digit(to[0]),
                  a * digit(from[1]) + b * digit(corner[1]) + c * digit(to[1]));
        pen->line(pen, stroke, last, next);
        last = next;
    }
}

static void draw_shape(meiro_pen *pen, meiro_stroke stroke, placing where, const char *shape)
{
    const char *from = NULL, *corner = NULL;
    for (const char *at = shape; *at; at += is_separator(*at) ? 1 : 2) {
        if (*at == '|')
            from = NULL;
        if (is_separator(*at))
            continue;
        if (from && at[-1] == '~') {
            corner = at;
            continue;
        }
        if (from && corner)
            draw_curve(pen, stroke, where, from, corner, at);
        else if (from)
            pen->line(pen, stroke, place(where, digit(from[0]), digit(from[1])),
                      place(where, digit(at[0]), digit(at[1])));
        from = at;
        corner = NULL;
    }
}

static void draw_character(meiro_pen *pen, meiro_stroke stroke, placing where, character shown)
{
    draw_shape(pen, stroke, where, shown.glyph.shape ? shown.glyph.shape : missing_shape);
    if (!shown.glyph.accent)
        return;
    where.x += (shown.width - ACCENT_WIDTH) * where.unit / 2;
    if (digit(shown.glyph.accent[1]) > MEIRO_GLYPH_BASE)
        where.y -= (shown.top - MEIRO_GLYPH_SMALL_TOP) * where.unit;
    draw_shape(pen, stroke, where, shown.glyph.accent);
}

void meiro_font_draw(meiro_pen *pen, meiro_text_style style, meiro_xy at, const char *text)
{
    const double unit = (double)style.size / MEIRO_GLYPH_EM;
    const meiro_stroke stroke = {style.ink, meiro_max64(1, style.size / (style.bold ? 8 : 11)),
                                 false, false};
    int units = -LETTER_GAP;
    for (const char *rest = text; *rest; rest += character_at(rest).length)
        units += character_at(rest).width + LETTER_GAP;
    placing where = {(double)at.x + 0.5 + (style.centred ? -units * unit / 2 : unit),
                     (double)at.y + 0.5 + (MEIRO_GLYPH_BASE + MEIRO_GLYPH_TOP) * unit / 2, unit};
    while (*text) {
        const character next = character_at(text);
        draw_character(pen, stroke, where, next);
        where.x += (next.width + LETTER_GAP) * unit;
        text += next.length;
    }
}
