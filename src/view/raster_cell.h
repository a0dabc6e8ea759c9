/* What raster.c, for lines, and raster_surface.c share. Private to those two. */
#ifndef MEIRO_VIEW_RASTER_CELL_H
#define MEIRO_VIEW_RASTER_CELL_H

#include "view/raster_types.h"

/* Nearnesses within this factor are the same. */
static const double about = 1.001;

typedef struct raster_cell {
    double surface_nearness, line_nearness;
    canvas_cell surface;
    bool solid; /* the surface is a thing, not a wall: it covers lines too */
    double veil_nearness;
    canvas_cell veil; /* of a see-through tile: it covers walls, but no line and no thing */
    stroke pen;
    uint32_t slant; /* the glyph of a slanted line */
    uint8_t arms, dots;
    uint8_t tucked; /* the arms of farther lines that pass out of sight here */
    bool end;       /* a line ends here */
} raster_cell;

/* Columns and rows count from the centre. NULL outside the picture. */
static inline raster_cell *cell_at(const raster *picture, long col, long row)
{
    col += picture->area.cols / 2;
    row += picture->area.rows / 2;
    if (col < 0 || col >= picture->area.cols || row < 0 || row >= picture->area.rows)
        return NULL;
    return &picture->cells[row * picture->area.cols + col];
}

/* From pixels to columns and rows. */
static inline spot in_characters(const raster *picture, spot at)
{
    return (spot){2 * at.x / picture->pixels_per_row, at.y / picture->pixels_per_row, at.nearness};
}

/* 0 up to the near frame, 1 up to the mid frame, 2 beyond. */
static inline int distance_band(double nearness)
{
    return (nearness * about < 1) + (nearness * about < 0.5);
}

static inline ink lit(ink color, double nearness)
{
    static const ink by_band[] = {INK_BOLD, INK_PLAIN, INK_DIM};
    return color & (INK_BOLD | INK_DIM) ? color : color | by_band[distance_band(nearness)];
}

#endif
