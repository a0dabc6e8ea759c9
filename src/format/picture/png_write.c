/* Draws the page into a raster, and has libpng write that. */
#include "format/notice.h"
#include "format/picture/font.h"
#include "format/picture/page.h"
#include "format/picture/raster.h"
#include "format/picture/writers.h"
#include "format/png/bitmap.h"

#include <inttypes.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* A title with more than this percent of empty boxes in it is better left out. */
enum { MOST_MISSING = 25 };

static void on_error(png_structp png, png_const_charp message)
{
    const meiro_output *out = png_get_error_ptr(png);
    meiro_fail(out->error, 0, "cannot write the PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void put_bytes(png_structp png, png_bytep bytes, size_t length)
{
    char *room = meiro_output_take(png_get_io_ptr(png), length);
    if (!room)
        png_longjmp(png, 1);
    memcpy(room, bytes, length);
}

/* The title, and where the grid is: a corridor or an open room has no walls to tell that by. */
static void set_text(png_structp png, png_infop info, const meiro_layout *layout, char *title)
{
    const meiro_point cells = layout->maze->size;
    const meiro_xy origin = meiro_layout_origin(layout, 0);
    char grid_key[] = "meiro grid", title_key[] = "Title", grid[160];
    snprintf(grid, sizeof grid,
             "%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %d %d %d",
             layout->size.x, layout->size.y, origin.x - layout->wall_width / 2,
             origin.y - layout->wall_width / 2, layout->pitch, layout->wall_width, cells.x, cells.y,
             cells.z);
    const png_text texts[] = {
        {.compression = PNG_TEXT_COMPRESSION_NONE, .key = grid_key, .text = grid},
        {.compression = PNG_ITXT_COMPRESSION_NONE, .key = title_key, .text = title}};
    png_set_text(png, info, texts, *title ? 2 : 1);
}

static void set_header(png_structp png, png_infop info, const meiro_layout *layout)
{
    png_set_IHDR(png, info, (png_uint_32)layout->size.x, (png_uint_32)layout->size.y,
                 MEIRO_RASTER_DEPTH, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_color palette[MEIRO_INKS];
    for (meiro_pen_ink ink = 0; ink < MEIRO_INKS; ink++) {
        const uint32_t colour = meiro_ink_colour(ink);
        palette[ink] =
            (png_color){(png_byte)(colour >> 16), (png_byte)(colour >> 8), (png_byte)colour};
    }
    png_set_PLTE(png, info, palette, MEIRO_INKS);
    const png_uint_32 metre = (png_uint_32)layout->mm * 1000;
    png_set_pHYs(png, info, metre, metre, PNG_RESOLUTION_METER);
    /* Most rows are the same as the one above, which this makes runs of zeros. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_set_check_for_invalid_index(png, 0);
}

static bool write_rows(png_structp png, const meiro_raster *raster, meiro_output *out)
{
    enum { ROWS_PER_REPORT = 64 };
    for (int64_t y = 0; y < raster->size.y; y++) {
        out->reached = (meiro_cell)(y * out->maze->cells / raster->size.y);
        if (y % ROWS_PER_REPORT == 0 &&
            !meiro_progress_report(out->progress, "writing", out->reached, out->maze->cells,
                                   out->error))
            return false;
        png_write_row(png, raster->pixels + (size_t)y * raster->row_bytes);
    }
    png_write_end(png, NULL);
    return true;
}

static bool encode(png_structp png, png_infop info, const meiro_raster *raster,
                   const meiro_layout *layout, char *title, meiro_output *out)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_write_fn(png, out, put_bytes, NULL);
    set_header(png, info, layout);
    set_text(png, info, layout, title);
    png_write_info(png, info);
    return write_rows(png, raster, out);
}

bool meiro_png_write(meiro_output *out)
{
    char title[MEIRO_TITLE_SIZE];
    meiro_heading_clean(out->maze->title, title);
    const int missing = meiro_font_missing(title);
    if (missing)
        meiro_notice_add(out->notice,
                         "left out %s, as a PNG has only Latin letters; an SVG has all",
                         missing > MOST_MISSING ? "the title" : "some of the title");
    const meiro_layout layout =
        meiro_layout_plan(out->maze, missing > MOST_MISSING ? "" : title, out->route, false);
    const meiro_xy size = layout.size;
    /* These are the reader's limits, so that what is written can be read back. */
    if (meiro_max64(size.x, size.y) > MEIRO_MAX_PICTURE_SIDE || size.x * size.y > MEIRO_MAX_CELLS)
        return meiro_fail(out->error, 0,
                          "a PNG of this maze would be too large, at %" PRId64 "x%" PRId64
                          " pixels; an SVG has no limit",
                          size.x, size.y);

    meiro_raster raster = meiro_raster_new(size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, out, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    const bool written = raster.pixels && info ? meiro_page_draw(&raster.pen, &layout, out) &&
                                                     encode(png, info, &raster, &layout, title, out)
                                               : meiro_fail_memory(out->error);
    png_destroy_write_struct(&png, &info);
    free(raster.pixels);
    return written;
}
