/* A pen that writes SVG. Shapes that follow each other in one style share a path, to keep it small.
 */
#include "format/picture/page.h"
#include "format/picture/writers.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

/* Viewers limit both the length of an attribute and the number of elements. */
enum { SHAPES_PER_PATH = 2000 };

enum { LONGEST_TAG = 256 };

typedef struct svg_pen {
    meiro_pen pen; /* first, so that a pointer to it points to the whole */
    meiro_output *out;
    int shapes;         /* in the path that is open; 0 if none is */
    meiro_stroke style; /* of that path; a width of 0 stands for a fill */
    meiro_xy at;        /* where that path has come to */
} svg_pen;

static void put_bytes(svg_pen *svg, const char *bytes, size_t length)
{
    char *room = svg->pen.failed ? NULL : meiro_output_take(svg->out, length);
    if (room)
        memcpy(room, bytes, length);
    svg->pen.failed = !room;
}

static void put(svg_pen *svg, const char *text)
{
    put_bytes(svg, text, strlen(text));
}

MEIRO_PRINTF(2, 3) static void print(svg_pen *svg, const char *format, ...)
{
    char text[LONGEST_TAG];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put(svg, text);
}

/* A character and then a number. Paths are nearly all such pairs, and printf is too slow. */
static void put_number(svg_pen *svg, char before, int64_t number)
{
    char text[sizeof " -9223372036854775808"], *first = text + sizeof text;
    int64_t rest = number < 0 ? -number : number;
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    *--first = before;
    put_bytes(svg, first, (size_t)(text + sizeof text - first));
}

static void put_escaped(svg_pen *svg, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            print(svg, "&#%d;", *text);
        else
            put_bytes(svg, text, 1);
    }
}

static void close_path(svg_pen *svg)
{
    if (svg->shapes)
        put(svg, "\"/>\n");
    svg->shapes = 0;
}

static void open_path(svg_pen *svg, meiro_stroke style)
{
    if (style.width)
        print(svg,
              "<path fill=\"none\" stroke=\"#%06" PRIx32 "\" stroke-width=\"%" PRId64
              "\" stroke-linecap=\"%s\"",
              meiro_ink_colour(style.ink), style.width, style.square ? "square" : "round");
    else
        print(svg, "<path fill=\"#%06" PRIx32 "\"", meiro_ink_colour(style.ink));
    if (style.dotted)
        print(svg, " stroke-dasharray=\"1 %" PRId64 "\"", 2 * style.width);
    put(svg, " d=\"");
    svg->style = style;
    svg->at = (meiro_xy){0, 0};
}

static void begin_shape(svg_pen *svg, meiro_stroke style, meiro_xy at)
{
    if (svg->shapes == SHAPES_PER_PATH || style.ink != svg->style.ink ||
        style.width != svg->style.width || style.square != svg->style.square ||
        style.dotted != svg->style.dotted)
        close_path(svg);
    if (svg->shapes++ == 0)
        open_path(svg, style);
    put_number(svg, 'm', at.x - svg->at.x);
    put_number(svg, ' ', at.y - svg->at.y);
    svg->at = at;
}

static void line_to(svg_pen *svg, meiro_xy to)
{
    const meiro_xy step = {to.x - svg->at.x, to.y - svg->at.y};
    if (step.x)
        put_number(svg, step.y ? 'l' : 'h', step.x);
    if (step.y)
        put_number(svg, step.x ? ' ' : 'v', step.y);
    svg->at = to;
}

/* Not a line of no length, which some viewers leave out. */
static void draw_dot(svg_pen *svg, meiro_stroke stroke, meiro_xy at)
{
    const int64_t half = stroke.width / 2;
    close_path(svg);
    if (stroke.square)
        print(svg,
              "<rect x=\"%" PRId64 "\" y=\"%" PRId64 "\" width=\"%" PRId64 "\" height=\"%" PRId64,
              at.x - half, at.y - half, 2 * half, 2 * half);
    else
        print(svg, "<circle cx=\"%" PRId64 "\" cy=\"%" PRId64 "\" r=\"%" PRId64, at.x, at.y, half);
    print(svg, "\" fill=\"#%06" PRIx32 "\"/>\n", meiro_ink_colour(stroke.ink));
}

static void draw_line(meiro_pen *pen, meiro_stroke stroke, meiro_xy from, meiro_xy to)
{
    svg_pen *svg = (svg_pen *)pen;
    if (from.x == to.x && from.y == to.y) {
        draw_dot(svg, stroke, from);
    } else {
        begin_shape(svg, stroke, from);
        line_to(svg, to);
    }
}

/* Always clockwise: where two shapes of a path overlap and turn opposite ways, there is a hole. */
static void draw_polygon(meiro_pen *pen, meiro_pen_ink ink, const meiro_xy *corners, size_t count)
{
    svg_pen *svg = (svg_pen *)pen;
    const meiro_xy a = corners[0], b = corners[1], c = corners[2];
    const bool clockwise = (b.x - a.x) * (c.y - b.y) > (b.y - a.y) * (c.x - b.x);
    begin_shape(svg, (meiro_stroke){.ink = ink}, a);
    for (size_t i = 1; i < count; i++)
        line_to(svg, corners[clockwise ? i : count - i]);
    put(svg, "z");
    svg->at = a;
}

static void draw_text(meiro_pen *pen, meiro_text_style style, meiro_xy at, const char *text)
{
    svg_pen *svg = (svg_pen *)pen;
    const int64_t baseline = at.y + style.size * 36 / 100;
    close_path(svg);
    print(svg,
          "<text x=\"%" PRId64 "\" y=\"%" PRId64 "\" font-size=\"%" PRId64 "\" fill=\"#%06" PRIx32
          "\"%s%s>",
          at.x, baseline, style.size, meiro_ink_colour(style.ink),
          style.bold ? " font-weight=\"bold\"" : "",
          style.centred ? " text-anchor=\"middle\"" : "");
    put_escaped(svg, text);
    put(svg, "</text>\n");
}

/* In tenths of a millimetre, by hand: printf's decimal point depends on the locale. */
static void put_length(svg_pen *svg, const char *name, int64_t length, int64_t mm)
{
    const int64_t tenths = (10 * length + mm - 1) / mm;
    print(svg, " %s=\"%" PRId64 ".%" PRId64 "mm\"", name, tenths / 10, tenths % 10);
}

static void put_head(svg_pen *svg, const meiro_layout *layout, const char *title)
{
    put(svg,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"");
    put_length(svg, "width", layout->size.x, layout->mm);
    put_length(svg, "height", layout->size.y, layout->mm);
    print(svg, " viewBox=\"0 0 %" PRId64 " %" PRId64 "\" font-family=\"sans-serif\">\n<title>",
          layout->size.x, layout->size.y);
    put_escaped(svg, *title ? title : "Maze");
    put(svg, "</title>\n");
    if (layout->landscape)
        put(svg, "<style>@page { size: landscape }</style>\n");
    print(svg, "<rect width=\"%" PRId64 "\" height=\"%" PRId64 "\" fill=\"#%06" PRIx32 "\"/>\n",
          layout->size.x, layout->size.y, meiro_ink_colour(MEIRO_INK_PAPER));
}

static bool write_svg(meiro_output *out, bool stacked)
{
    char title[MEIRO_TITLE_SIZE];
    meiro_heading_clean(out->maze->title, title);
    const meiro_layout layout = meiro_layout_plan(out->maze, title, out->route, stacked);
    svg_pen svg = {.pen = {draw_line, draw_polygon, draw_text, false}, .out = out};
    put_head(&svg, &layout, title);
    if (!meiro_page_draw(&svg.pen, &layout, out))
        return false;
    close_path(&svg);
    put(&svg, "</svg>\n");
    return !svg.pen.failed;
}

bool meiro_svg_write(meiro_output *out)
{
    return write_svg(out, false);
}

bool meiro_svg_3d_write(meiro_output *out)
{
    return write_svg(out, true);
}
