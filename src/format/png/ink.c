#include "format/png/ink.h"

#include "core/bounds.h"

#include <math.h>
#include <stdlib.h>

enum { LEAST_CONTRAST = 48, MOST_SAMPLED_LINES = 256 };

static const meiro_colour white = {UINT8_MAX, UINT8_MAX, UINT8_MAX};

static int dot(meiro_colour a, meiro_colour b)
{
    return a.red * b.red + a.green * b.green + a.blue * b.blue;
}

static meiro_colour minus(meiro_colour a, meiro_colour b)
{
    return (meiro_colour){a.red - b.red, a.green - b.green, a.blue - b.blue};
}

/*
 * A pixel is wall if it is about half way from the ground's colour to the wall's, or further, as at
 * a smoothed edge. One that lies well off that way is a route or a mark, however dark it is.
 */
static void set_walls(meiro_ink *ink, meiro_colour ground, meiro_colour wall)
{
    enum { LEAST_PERCENT = 46, LEAST_TOLERANCE = 32, TOLERANCES_IN_THE_WAY = 6 };
    const meiro_colour way = minus(wall, ground);
    const int64_t whole = dot(way, way);
    /* The bitmap holds greys more exactly than colours. */
    const int32_t tolerance = meiro_is_grey(ground) && meiro_is_grey(wall)
                                  ? 0
                                  : (int32_t)sqrt((double)whole) / TOLERANCES_IN_THE_WAY;
    const int64_t most_off = meiro_max(tolerance, LEAST_TOLERANCE);
    for (int pixel = 0; pixel < MEIRO_COLOURS; pixel++) {
        const meiro_colour from_ground = minus(meiro_colour_at((uint8_t)pixel), ground);
        const int64_t along = dot(from_ground, way);
        const int64_t off_squared = dot(from_ground, from_ground) - along * along / whole;
        ink->is_wall[pixel] =
            100 * along >= LEAST_PERCENT * whole && off_squared <= most_off * most_off;
    }
}

meiro_ink meiro_ink_of_black(const meiro_bitmap *bitmap)
{
    meiro_ink ink = {.bitmap = bitmap, .box = {{0, bitmap->width}, {0, bitmap->height}}};
    set_walls(&ink, white, (meiro_colour){0});
    return ink;
}

static uint8_t commonest(const size_t counts[MEIRO_COLOURS])
{
    int best = 0;
    for (int pixel = 0; pixel < MEIRO_COLOURS; pixel++)
        best = counts[pixel] > counts[best] ? pixel : best;
    return (uint8_t)best;
}

/* The commonest of the lighter colours. `light` is each colour's lightness, or its reverse. */
static uint8_t find_ground(const meiro_bitmap *bitmap, const int light[])
{
    size_t counts[MEIRO_COLOURS] = {0};
    const int32_t step = bitmap->height / MOST_SAMPLED_LINES | 1;
    for (int32_t y = step / 2; y < bitmap->height; y += step)
        for (int32_t x = 0; x < bitmap->width; x++)
            counts[meiro_bitmap_pixel(bitmap, x, y)]++;
    int lightest = 0;
    const size_t few = counts[commonest(counts)] / 64;
    for (int pixel = 0; pixel < MEIRO_COLOURS; pixel++)
        lightest = counts[pixel] > few ? meiro_max(lightest, light[pixel]) : lightest;
    for (int pixel = 0; pixel < MEIRO_COLOURS; pixel++)
        counts[pixel] = light[pixel] + LEAST_CONTRAST > lightest ? counts[pixel] : 0;
    return commonest(counts);
}

/* Walks in from an edge, and counts the darkest pixel of the first dark stretch: the outer wall. */
static void count_first_ink(const uint8_t *pixel, ptrdiff_t step, int32_t length, const int light[],
                            int ground, size_t counts[])
{
    const uint8_t *darkest = NULL;
    for (int32_t i = 0; i < length; i++) {
        const uint8_t *here = pixel + i * step;
        if (darkest && light[*here] >= light[*darkest])
            break;
        darkest = light[*here] + LEAST_CONTRAST <= ground ? here : NULL;
    }
    if (darkest)
        counts[*darkest]++;
}

static bool find_colours(meiro_ink *ink, bool light_walls)
{
    const meiro_bitmap *bitmap = ink->bitmap;
    const int32_t width = bitmap->width, height = bitmap->height;
    int light[MEIRO_COLOURS];
    for (int pixel = 0; pixel < MEIRO_COLOURS; pixel++) {
        const int lightness = meiro_lightness(meiro_colour_at((uint8_t)pixel));
        light[pixel] = light_walls ? UINT8_MAX - lightness : lightness;
    }
    const uint8_t ground = find_ground(bitmap, light);
    size_t counts[MEIRO_COLOURS] = {0};
    for (int32_t y = 0; y < height; y += height / MOST_SAMPLED_LINES + 1) {
        const uint8_t *row = bitmap->pixels + (size_t)y * (size_t)width;
        count_first_ink(row, 1, width, light, light[ground], counts);
        count_first_ink(row + width - 1, -1, width, light, light[ground], counts);
    }
    const uint8_t *last_row = bitmap->pixels + (size_t)(height - 1) * (size_t)width;
    for (int32_t x = 0; x < width; x += width / MOST_SAMPLED_LINES + 1) {
        count_first_ink(bitmap->pixels + x, width, height, light, light[ground], counts);
        count_first_ink(last_row + x, -width, height, light, light[ground], counts);
    }
    const uint8_t wall = commonest(counts);
    if (counts[wall] > 0)
        set_walls(ink, meiro_colour_at(ground), meiro_colour_at(wall));
    return counts[wall] > 0;
}

/* The ink on one row or one column of the box. */
typedef struct line {
    int32_t count, first, last;
} line;

static void measure_lines(const meiro_ink *ink, line *lines[MEIRO_AXES])
{
    const meiro_span across = ink->box[MEIRO_ALONG_X], down = ink->box[MEIRO_ALONG_Y];
    line *const columns = lines[MEIRO_ALONG_X];
    memset(columns, 0, (size_t)ink->bitmap->width * sizeof *columns);
    for (int32_t y = down.from; y < down.to; y++) {
        const uint8_t *pixels = ink->bitmap->pixels + (size_t)y * (size_t)ink->bitmap->width;
        line row = {0};
        for (int32_t x = across.from; x < across.to; x++) {
            if (!ink->is_wall[pixels[x]])
                continue;
            row = (line){row.count + 1, row.count ? row.first : x, x};
            columns[x] = (line){columns[x].count + 1, columns[x].count ? columns[x].first : y, y};
        }
        lines[MEIRO_ALONG_Y][y] = row;
    }
}

/* Neighbouring lines that all have ink, and how far it reaches along them. */
typedef struct stretch {
    meiro_span lines, reach;
} stretch;

static int32_t length_of(meiro_span span)
{
    return span.to - span.from;
}

/* A passage may run straight through a maze, and blocks may be tiles with lines between them. */
static bool continues(stretch a, stretch b)
{
    const int32_t thickness = length_of(a.lines);
    return (a.reach.from == b.reach.from && a.reach.to == b.reach.to) ||
           (abs(length_of(b.lines) - thickness) <= 1 &&
            4 * (b.lines.from - a.lines.to) <= thickness);
}

/* The longest stretch, with those that continue it, which leaves out margins and captions. */
static meiro_span longest_stretch(const line lines[], meiro_span within)
{
    meiro_span best = {0, 0}, joined = {0, 0};
    stretch last = {{0, 0}, {-1, -1}};
    for (int32_t i = within.from; i < within.to; i++) {
        if (lines[i].count == 0)
            continue;
        stretch next = {{i, i}, {INT32_MAX, 0}};
        for (; i < within.to && lines[i].count > 0; i++)
            next.reach = (meiro_span){meiro_min(next.reach.from, lines[i].first),
                                      meiro_max(next.reach.to, lines[i].last)};
        next.lines.to = i;
        joined = (meiro_span){continues(last, next) ? joined.from : next.lines.from, i};
        last = next;
        best = length_of(joined) > length_of(best) ? joined : best;
    }
    return best;
}

/* The first line from `from` on that is mostly wall, if there is little before it; or -1. */
static int32_t find_outer_wall(const line lines[], int32_t from, int32_t end, int32_t length)
{
    const int32_t step = end > from ? 1 : -1;
    int32_t i = from;
    while (i != end && 8 * lines[i].count <= length)
        i += step;
    /* The first line of a smoothed wall may be broken. */
    for (int32_t n = i; n != end && abs(n - i) < 2; n += step)
        if (2 * lines[n].count >= length)
            return i;
    return -1;
}

/* Leaves out arrows and labels that touch the maze, if it has a wall on each side. Returns whether.
 */
static bool trim_to_outer_wall(meiro_ink *ink, line *const lines[MEIRO_AXES])
{
    meiro_span walls[MEIRO_AXES];
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        const meiro_span own = ink->box[axis];
        const int32_t length = length_of(ink->box[!axis]);
        walls[axis].from = find_outer_wall(lines[axis], own.from, own.to, length);
        walls[axis].to = find_outer_wall(lines[axis], own.to - 1, own.from - 1, length) + 1;
        if (walls[axis].from < 0 || length_of(walls[axis]) <= 0)
            return false;
    }
    memcpy(ink->box, walls, sizeof walls);
    return true;
}

/* Narrows ink->box, for which `lines` are measured. Returns whether it is walled all round. */
static bool narrow_box(meiro_ink *ink, line *lines[MEIRO_AXES])
{
    for (int axis = MEIRO_ALONG_Y; axis >= MEIRO_ALONG_X; axis--) {
        const meiro_span before = ink->box[axis], found = longest_stretch(lines[axis], before);
        bool lost_ink = false;
        for (int32_t i = before.from; i < before.to; i++)
            lost_ink |= (i < found.from || i >= found.to) && lines[axis][i].count > 0;
        ink->box[axis] = found;
        if (lost_ink)
            measure_lines(ink, lines);
    }
    return trim_to_outer_wall(ink, lines);
}

/* What lies inside lines that are ink from end to end, on all four sides. False if none are. */
static bool find_inside_of_frame(const meiro_ink *ink, line *const lines[MEIRO_AXES],
                                 meiro_ink *inside)
{
    *inside = *ink;
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        meiro_span *span = &inside->box[axis];
        const int32_t length = length_of(ink->box[!axis]);
        while (length_of(*span) > 0 && lines[axis][span->from].count >= length)
            span->from++;
        while (length_of(*span) > 0 && lines[axis][span->to - 1].count >= length)
            span->to--;
        if (span->from == ink->box[axis].from || span->to == ink->box[axis].to ||
            length_of(*span) <= 0)
            return false;
    }
    /* No wall of a maze touches a frame. */
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        const int32_t sides = length_of(ink->box[!axis]) - length_of(inside->box[!axis]);
        if (lines[axis][inside->box[axis].from].count > sides ||
            lines[axis][inside->box[axis].to - 1].count > sides)
            return false;
    }
    return true;
}

/* A plot has a frame around its margin. That is no outer wall if the maze has one of its own. */
static void find_box(meiro_ink *ink, line *lines[MEIRO_AXES])
{
    meiro_ink inside;
    measure_lines(ink, lines);
    ink->is_walled = narrow_box(ink, lines);
    if (!ink->is_walled || !find_inside_of_frame(ink, lines, &inside))
        return;
    measure_lines(&inside, lines);
    if (narrow_box(&inside, lines) && 4 * length_of(inside.box[0]) >= 3 * length_of(ink->box[0]) &&
        4 * length_of(inside.box[1]) >= 3 * length_of(ink->box[1]))
        *ink = inside;
}

bool meiro_ink_find(meiro_ink *ink, const meiro_bitmap *bitmap, meiro_input *in)
{
    *ink = meiro_ink_of_black(bitmap);
    if (!find_colours(ink, in->wall && strcmp(in->wall, "light") == 0))
        return meiro_input_fail(in, 0, "the picture has no dark walls on a light ground");
    line *all = calloc((size_t)bitmap->width + (size_t)bitmap->height, sizeof *all);
    if (!all)
        return meiro_input_fail_memory(in);
    find_box(ink, (line *[]){all, all + bitmap->width});
    free(all);
    return true;
}
