#include "format/png/bitmap.h"

#include "core/bounds.h"

#include <png.h>
#include <stdlib.h>

/* A pixel is one of GREYS, or else has one of SHADES in each channel. */
enum { SHADES = 6, GREYS = MEIRO_COLOURS - SHADES * SHADES * SHADES, FULL = UINT8_MAX };
enum { MOST_TINT_OF_GREY = 24, CHANNELS = 4, SIGNATURE = 8, ROWS_PER_REPORT = 64 };

static int quantize(int value, int steps)
{
    return (value * (steps - 1) + FULL / 2) / FULL;
}

static uint8_t pixel_of(const uint8_t rgba[CHANNELS])
{
    int channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = FULL - (FULL - rgba[i]) * rgba[3] / FULL;
    const int red = channels[0], green = channels[1], blue = channels[2];
    const int tint =
        meiro_max(red, meiro_max(green, blue)) - meiro_min(red, meiro_min(green, blue));
    if (tint <= MOST_TINT_OF_GREY)
        return (uint8_t)quantize((red + green + blue) / 3, GREYS);
    return (uint8_t)(GREYS + (quantize(red, SHADES) * SHADES + quantize(green, SHADES)) * SHADES +
                     quantize(blue, SHADES));
}

meiro_colour meiro_colour_at(uint8_t pixel)
{
    const int grey = pixel * FULL / (GREYS - 1), n = pixel - GREYS, step = FULL / (SHADES - 1);
    if (n < 0)
        return (meiro_colour){grey, grey, grey};
    return (meiro_colour){n / (SHADES * SHADES) * step, n / SHADES % SHADES * step,
                          n % SHADES * step};
}

int meiro_lightness(meiro_colour colour)
{
    return (3 * colour.red + 6 * colour.green + colour.blue) / 10;
}

bool meiro_bitmap_begins(const meiro_input *in)
{
    return in->end >= SIGNATURE && png_sig_cmp((png_const_bytep)in->buffer, 0, SIGNATURE) == 0;
}

typedef struct decoder {
    meiro_input *in;
    meiro_bitmap *bitmap;
    png_structp png;
    png_infop info;
    uint8_t *row;
    bool indexed;                   /* rows come as a byte a pixel, and not as RGBA */
    uint8_t palette[MEIRO_COLOURS]; /* the pixel for each such byte */
} decoder;

static void on_error(png_structp png, png_const_charp cause)
{
    meiro_input_fail(png_get_error_ptr(png), 0, "the PNG is damaged: %s", cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp cause)
{
    (void)png;
    (void)cause;
}

static void on_read(png_structp png, png_bytep bytes, size_t count)
{
    while (count > 0) {
        const size_t got = meiro_input_read_bytes(png_get_io_ptr(png), bytes, count);
        if (got == 0)
            png_error(png, "it is cut short");
        bytes += got;
        count -= got;
    }
}

static void copy_texts(const decoder *d)
{
    png_textp texts;
    const int count = png_get_text(d->png, d->info, &texts, NULL);
    for (int i = 0; i < count; i++) {
        if (strcmp(texts[i].key, "Title") == 0 && strlen(texts[i].text) < sizeof d->bitmap->title)
            snprintf(d->bitmap->title, sizeof d->bitmap->title, "%s", texts[i].text);
        if (strcmp(texts[i].key, "meiro grid") == 0)
            snprintf(d->bitmap->grid, sizeof d->bitmap->grid, "%s", texts[i].text);
    }
}

/* A picture with a palette, as most mazes are, is decoded without expanding it to colours. */
static void choose_output(decoder *d)
{
    png_colorp colours;
    png_bytep alphas;
    int count = 0, alpha_count = 0;
    d->indexed = png_get_color_type(d->png, d->info) == PNG_COLOR_TYPE_PALETTE &&
                 png_get_PLTE(d->png, d->info, &colours, &count);
    if (d->indexed) {
        png_get_tRNS(d->png, d->info, &alphas, &alpha_count, NULL);
        for (int i = 0; i < count; i++)
            d->palette[i] = pixel_of((uint8_t[]){colours[i].red, colours[i].green, colours[i].blue,
                                                 i < alpha_count ? alphas[i] : FULL});
        png_set_packing(d->png);
    } else {
        png_set_expand(d->png);
        png_set_strip_16(d->png);
        png_set_gray_to_rgb(d->png);
        png_set_add_alpha(d->png, FULL, PNG_FILLER_AFTER);
    }
    png_read_update_info(d->png, d->info);
}

static void convert_row(const decoder *d, uint8_t *pixels, size_t count, size_t step)
{
    for (size_t i = 0; d->indexed && i < count; i++)
        pixels[i * step] = d->palette[d->row[i]];
    for (size_t i = 0; !d->indexed && i < count; i++) {
        const uint8_t *rgba = d->row + CHANNELS * i;
        const bool repeats = i > 0 && memcmp(rgba, rgba - CHANNELS, CHANNELS) == 0;
        pixels[i * step] = repeats ? pixels[(i - 1) * step] : pixel_of(rgba);
    }
}

/* An interlaced picture comes as seven smaller ones. For any other, `pass` is negative. */
static bool read_pass(const decoder *d, int pass)
{
    const int32_t width = d->bitmap->width, height = d->bitmap->height;
    const int32_t left = pass < 0 ? 0 : PNG_PASS_START_COL(pass);
    const int32_t top = pass < 0 ? 0 : PNG_PASS_START_ROW(pass);
    const int32_t across = pass < 0 ? 1 : 1 << PNG_PASS_COL_SHIFT(pass);
    const int32_t down = pass < 0 ? 1 : 1 << PNG_PASS_ROW_SHIFT(pass);
    for (int32_t y = top; y < height && left < width; y += down) {
        if (y / down % ROWS_PER_REPORT == 0 &&
            !meiro_progress_report(d->in->progress, "decoding", (uint64_t)y, (uint64_t)height,
                                   d->in->error))
            return false;
        png_read_row(d->png, d->row, NULL);
        convert_row(d, d->bitmap->pixels + (size_t)y * (size_t)width + left,
                    (size_t)((width - left + across - 1) / across), (size_t)across);
    }
    return true;
}

static bool decode(decoder *d)
{
    enum { MOST_CHUNKS = 64, MOST_CHUNK_BYTES = 1 << 20 };
    png_set_read_fn(d->png, d->in, on_read);
    png_set_user_limits(d->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_chunk_cache_max(d->png, MOST_CHUNKS);
    png_set_chunk_malloc_max(d->png, MOST_CHUNK_BYTES);
    png_read_info(d->png, d->info);
    const size_t width = png_get_image_width(d->png, d->info);
    const size_t height = png_get_image_height(d->png, d->info);
    if (width > MEIRO_MAX_PICTURE_SIDE || height > MEIRO_MAX_PICTURE_SIDE ||
        (uint64_t)width * height > MEIRO_MAX_CELLS)
        return meiro_input_fail(d->in, 0,
                                "the picture is too large: the limit is %d pixels in all, and %d a "
                                "side",
                                MEIRO_MAX_CELLS, MEIRO_MAX_PICTURE_SIDE);
    *d->bitmap = (meiro_bitmap){(int32_t)width, (int32_t)height, malloc(width * height), "", ""};
    d->row = malloc(CHANNELS * width);
    if (!d->row || !d->bitmap->pixels)
        return meiro_input_fail_memory(d->in);
    copy_texts(d);
    choose_output(d);
    if (png_get_interlace_type(d->png, d->info) == PNG_INTERLACE_NONE)
        return read_pass(d, -1);
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        if (!read_pass(d, pass))
            return false;
    return true;
}

/* libpng reports an error by jumping back here. */
static bool decode_or_fail(decoder *d)
{
    if (setjmp(png_jmpbuf(d->png)))
        return false;
    return decode(d);
}

bool meiro_bitmap_read(meiro_bitmap *bitmap, meiro_input *in)
{
    *bitmap = (meiro_bitmap){0};
    decoder d = {.in = in, .bitmap = bitmap};
    d.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, in, on_error, on_warning);
    d.info = d.png ? png_create_info_struct(d.png) : NULL;
    const bool ok = d.info ? decode_or_fail(&d) : meiro_input_fail_memory(in);
    png_destroy_read_struct(&d.png, &d.info, NULL);
    free(d.row);
    return ok;
}

void meiro_bitmap_free(meiro_bitmap *bitmap)
{
    free(bitmap->pixels);
}
