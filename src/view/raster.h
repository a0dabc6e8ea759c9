/*
 * Turns lines, surfaces and art into characters. Whatever is nearest shows, in any order of
 * drawing, and brightness falls with distance. A pixel is square: a braille dot, or else a row
 * by two columns.
 */
#ifndef MEIRO_VIEW_RASTER_H
#define MEIRO_VIEW_RASTER_H

#include "view/raster_types.h"

/* Patterns keep still on the screen, which costs the terminal far fewer bytes. */
typedef struct texture {
    uint32_t glyph; /* 0 for a bare surface */
    int every;      /* columns from one glyph to the next */
    ink color;
} texture;

enum { TILE_ROWS = 4 };

/* A pattern of ASCII that repeats across and down. Like a texture, it keeps still on the screen. */
typedef struct tile {
    const char *rows[TILE_ROWS]; /* none is empty */
    ink color;
} tile;

/* False when out of memory. Otherwise raster_finish or raster_free must follow. */
bool raster_start(raster *picture, rect area, line_style style);

/* Puts the picture on the canvas and frees it. */
void raster_finish(raster *picture, canvas *page);
void raster_free(raster *picture);

/* A window that covers the whole picture. */
polygon raster_window(const raster *picture);

/* Draws what the window shows of a line. Ends at whole pixels give the cleanest lines. */
void raster_line(raster *picture, const polygon *window, spot a, spot b, stroke pen);

/*
 * A line for dense drawings. Its ends lie between characters, so that it needs none for them and a
 * single '/' can join two rows of '_'.
 */
void raster_wire(raster *picture, spot a, spot b, ink color);

/* A surface, which hides what is behind it. It must lie within raster_window. */
void raster_fill(raster *picture, const polygon *shape, texture pattern);

/* The same, with a tile. If it is `see_through`, only its glyphs cover, and only surfaces. */
void raster_tile(raster *picture, const polygon *shape, const tile *pattern, bool see_through);

/* One character, so many columns and rows from a spot. It hides what is behind it. */
void raster_glyph(raster *picture, spot at, int cols, int rows, canvas_cell look);

/* Whether a glyph has been put there. */
bool raster_is_taken(const raster *picture, spot at, int cols, int rows);

#endif
