/* The part of raster.h that covers what is behind it: surfaces and glyphs. */
#include "view/raster.h"
#include "view/raster_cell.h"

#include <math.h>
#include <string.h>

static void cover(raster_cell *cell, double nearness, canvas_cell look, bool solid)
{
    if (cell && nearness >= cell->surface_nearness) {
        cell->surface_nearness = nearness;
        cell->surface = look;
        cell->solid = solid;
    }
}

/* The remainder that is never negative. */
static long wrapped(long value, long period)
{
    return (value % period + period) % period;
}

static uint32_t glyph_of_surface(texture pattern, const tile *tiles, long col, long row)
{
    if (!tiles)
        return pattern.glyph && (col + (row + 1) * (pattern.every / 2)) % pattern.every == 0
                   ? pattern.glyph
                   : 0;
    const char *text = tiles->rows[wrapped(row, TILE_ROWS)];
    return (uint32_t)text[wrapped(col, (long)strlen(text))];
}

/* Takes its glyphs from `tiles` unless that is NULL, and its colour from `pattern`. */
static void fill(raster *picture, const polygon *shape, texture pattern, const tile *tiles,
                 bool see_through)
{
    double top, bottom;
    polygon_span(shape, &top, &bottom);
    for (long row = (long)ceil(top / picture->pixels_per_row);
         (double)row * picture->pixels_per_row <= bottom; row++) {
        spot left, right;
        if (!polygon_cross(shape, (double)row * picture->pixels_per_row, &left, &right))
            continue;
        left = in_characters(picture, left);
        right = in_characters(picture, right);
        const double gain = (right.nearness - left.nearness) / fmax(right.x - left.x, 1);
        for (long col = (long)ceil(left.x); (double)col <= right.x; col++) {
            const double nearness = left.nearness + gain * ((double)col - left.x);
            const canvas_cell look = {glyph_of_surface(pattern, tiles, col, row),
                                      lit(pattern.color, nearness)};
            raster_cell *cell = cell_at(picture, col, row);
            if (!see_through) {
                cover(cell, nearness, look, false);
            } else if (cell && look.glyph > ' ' && nearness > cell->veil_nearness) {
                cell->veil_nearness = nearness;
                cell->veil = look;
            }
        }
    }
}

void raster_fill(raster *picture, const polygon *shape, texture pattern)
{
    fill(picture, shape, pattern, NULL, false);
}

void raster_tile(raster *picture, const polygon *shape, const tile *pattern, bool see_through)
{
    fill(picture, shape, (texture){.color = pattern->color}, pattern, see_through);
}

static raster_cell *cell_near(const raster *picture, spot at, int cols, int rows)
{
    at = in_characters(picture, at);
    return cell_at(picture, lround(at.x) + cols, lround(at.y) + rows);
}

void raster_glyph(raster *picture, spot at, int cols, int rows, canvas_cell look)
{
    cover(cell_near(picture, at, cols, rows), at.nearness, look, true);
}

bool raster_is_taken(const raster *picture, spot at, int cols, int rows)
{
    const raster_cell *cell = cell_near(picture, at, cols, rows);
    return cell && cell->solid;
}
