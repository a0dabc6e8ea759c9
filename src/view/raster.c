#include "view/raster.h"

#include "view/glyphs.h"
#include "view/raster_cell.h"

#include <math.h>
#include <stdlib.h>

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4, ARM_SLANTED = 16 };

bool raster_start(raster *picture, rect area, line_style style)
{
    *picture = (raster){area, style, style == STYLE_BRAILLE ? DOTS_DOWN : 1, NULL};
    if (area.cols > 0 && area.rows > 0)
        picture->cells = calloc((size_t)area.cols * (size_t)area.rows, sizeof *picture->cells);
    return picture->cells != NULL;
}

polygon raster_window(const raster *picture)
{
    const double x = (picture->area.cols + 1) * picture->pixels_per_row / 4;
    const double y = (picture->area.rows + 1) * picture->pixels_per_row / 2;
    return (polygon){4, {{-x, -y, 0}, {x, -y, 0}, {x, y, 0}, {-x, y, 0}}};
}

static int shrunk(int size, double nearness)
{
    const int band = distance_band(nearness);
    if (size <= 1)
        return size;
    return size - band > 1 ? size - band : 1;
}

/* Whether the line may mark the cell. One that is nearer than those before takes it over. */
static bool claim(raster_cell *cell, double nearness, stroke pen)
{
    if (cell->line_nearness > nearness * about)
        return false;
    if (nearness > cell->line_nearness * about) {
        cell->line_nearness = nearness;
        cell->pen = pen;
        cell->arms = 0;
        cell->end = false;
    } else if (pen.walls_before < cell->pen.walls_before ||
               (pen.walls_before == cell->pen.walls_before && pen.color)) {
        cell->pen = pen;
    }
    return true;
}

static void dot(raster *picture, long x, long y, double nearness, stroke pen)
{
    /* The centre of the picture is the middle of its middle character. */
    const double col = floor((double)(x + 1) / (double)DOTS_ACROSS),
                 row = floor((double)(y + 2) / (double)DOTS_DOWN);
    raster_cell *cell = cell_at(picture, (long)col, (long)row);
    if (!cell)
        return;
    claim(cell, nearness, pen);
    cell->dots |= (uint8_t)glyph_dot((int)((x + 1) & 1), (int)((y + 2) & 3));
}

static void draw_dots(raster *picture, spot at, int size, stroke pen)
{
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            dot(picture, lround(at.x) + x - size / 2, lround(at.y) + y - size / 2, at.nearness,
                pen);
}

static void line_of_dots(raster *picture, spot a, spot b, span part, stroke pen)
{
    const bool steep = fabs(b.y - a.y) > fabs(b.x - a.x);
    const double steps = fmax(1, fabs(steep ? b.y - a.y : b.x - a.x));
    for (long i = lround(part.from * steps); i <= lround(part.to * steps); i++) {
        const spot at = spot_between(a, b, (double)i / steps);
        if (lround(steep ? at.y : at.x) % (pen.walls_before + 1) != 0)
            continue;
        const bool end = i == 0 || i == lround(steps);
        const int corner = pen.corner ? shrunk(2 * pen.corner - 1, at.nearness) : 0;
        const int weight = shrunk(pen.weight, at.nearness);
        draw_dots(picture, at, end && (corner == 0 || corner > weight) ? corner : weight, pen);
    }
}

/* The arms of a line that runs `forward` from one character, and `backward` from another. */
typedef struct heading {
    uint8_t forward, backward;
} heading;

static heading heading_of(double across, double down)
{
    if (down == 0)
        return across > 0 ? (heading){ARM_RIGHT, ARM_LEFT} : (heading){ARM_LEFT, ARM_RIGHT};
    if (across == 0)
        return down > 0 ? (heading){ARM_DOWN, ARM_UP} : (heading){ARM_UP, ARM_DOWN};
    return (heading){ARM_SLANTED, ARM_SLANTED};
}

static void line_of_characters(raster *picture, spot a, spot b, span part, stroke pen)
{
    const double across = b.x - a.x, down = b.y - a.y;
    const double steps = fabs(2 * down) >= fabs(across) ? fabs(down) : fabs(across);
    const heading arms = heading_of(across, down);
    const long first = lround(part.from * steps), last = lround(part.to * steps);
    for (long i = first; i <= last && steps > 0; i++) {
        const spot at = spot_between(a, b, (double)i / steps);
        const long col = lround(at.x), row = lround(at.y);
        raster_cell *cell = cell_at(picture, col, row);
        if (!cell || (pen.walls_before &&
                      (down == 0 ? col % (pen.walls_before + 1) : row % pen.walls_before) != 0))
            continue;
        const bool end = i == 0 || i == lround(steps);
        const unsigned own = (i < lround(steps) ? arms.forward : 0U) | (i > 0 ? arms.backward : 0U);
        if (!pen.walls_before && own != ARM_SLANTED && first < last)
            cell->tucked |= (i == first ? arms.forward : 0) | (i == last ? arms.backward : 0);
        /* A line behind a wall never covers one in the open. */
        if (!claim(cell, at.nearness / (1 + 64 * pen.walls_before), pen))
            continue;
        cell->arms |= (uint8_t)own;
        cell->end |= end;
        if (own == ARM_SLANTED)
            cell->slant = glyph_of_slant(picture->style, down / across, at.y - (double)row,
                                         shrunk(pen.weight, at.nearness));
    }
}

void raster_line(raster *picture, const polygon *window, spot a, spot b, stroke pen)
{
    const span part = polygon_clip_line(window, a, b);
    if (part.from >= part.to)
        return;
    if (pen.walls_before)
        pen = (stroke){(pen.color ? pen.color & INK_COLOR : INK_CYAN) | INK_DIM, 1, 0,
                       pen.walls_before};
    if (picture->style == STYLE_BRAILLE)
        line_of_dots(picture, a, b, part, pen);
    else
        line_of_characters(picture, in_characters(picture, a), in_characters(picture, b), part,
                           pen);
}

void raster_wire(raster *picture, spot a, spot b, ink color)
{
    const stroke pen = {color, 1, 1, 0};
    if (picture->style == STYLE_BRAILLE) {
        line_of_dots(picture, a, b, WHOLE_SPAN, pen);
        return;
    }
    a = in_characters(picture, a);
    b = in_characters(picture, b);
    const double across = b.x - a.x, down = b.y - a.y, slack = 1e-6;
    const bool steep = fabs(2 * down) >= fabs(across);
    const long steps = lround(fabs(steep ? down : across));
    for (long i = 0; i < steps; i++) {
        const spot at = spot_between(a, b, ((double)i + 0.5) / (double)steps);
        const double row = ceil(at.y - slack);
        raster_cell *cell = cell_at(picture, (long)floor(at.x + slack), (long)row);
        /* Where they meet, a steep line shows rather than a shallow one. */
        if (cell && claim(cell, at.nearness * (steep ? 1.01 : 1), pen)) {
            cell->arms = ARM_SLANTED;
            cell->slant = glyph_of_slant(picture->style, across == 0 ? INFINITY : down / across,
                                         at.y - row + 0.5, 1);
        }
    }
}

static uint32_t line_glyph(const raster *picture, const raster_cell *cell)
{
    /* Box characters must join up; in ASCII the gap shows which line is in front. */
    const unsigned tucked = picture->style == STYLE_ASCII ? 0 : cell->tucked;
    const unsigned arms = (cell->arms | tucked) & (ARM_SLANTED - 1U);
    const int weight = shrunk(cell->pen.weight, cell->line_nearness);
    if (cell->dots)
        return glyph_of_dots(cell->dots);
    if (cell->pen.walls_before)
        return cell->pen.walls_before > 1 || !arms ? '.' : arms & ARMS_UPRIGHT ? ':' : '-';
    if (cell->arms == ARM_SLANTED)
        return cell->slant;
    if (cell->end && cell->arms != ARMS_UPRIGHT && cell->arms != ARMS_LEVEL)
        return glyph_of_corner(picture->style, arms, weight,
                               shrunk(cell->pen.corner, cell->line_nearness));
    return glyph_of_arms(picture->style, arms, weight);
}

static canvas_cell resolve(const raster *picture, const raster_cell *cell)
{
    if (cell->line_nearness > 0 && !cell->solid)
        return (canvas_cell){line_glyph(picture, cell), lit(cell->pen.color, cell->line_nearness)};
    return !cell->solid && cell->veil_nearness > cell->surface_nearness ? cell->veil
                                                                        : cell->surface;
}

void raster_finish(raster *picture, canvas *page)
{
    const raster_cell *cell = picture->cells;
    for (int y = 0; y < picture->area.rows; y++) {
        for (int x = 0; x < picture->area.cols; x++) {
            const canvas_cell look = resolve(picture, cell++);
            if (look.glyph > ' ')
                canvas_put(page, picture->area.x + x, picture->area.y + y, look.glyph, look.ink);
        }
    }
    raster_free(picture);
}

void raster_free(raster *picture)
{
    free(picture->cells);
    picture->cells = NULL;
}
