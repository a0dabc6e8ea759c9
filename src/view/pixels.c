#include "view/pixels.h"

#include "view/tone.h"

#include <stdlib.h>

typedef struct pixel {
    float nearness;
    rgb color;
    bool of_sprite;
    /* All that is blended over it, as one layer at the nearness of the first. */
    float tint_nearness, tint_cover;
    rgb tint;
    /* It shows only if both pixels of a character have it. */
    uint32_t glyph;
    rgb glyph_color;
} pixel;

bool pixels_start(pixels *picture, rect area, rgb background)
{
    *picture = (pixels){area, area.cols, 2 * area.rows, NULL};
    const size_t count = (size_t)picture->cols * (size_t)picture->rows;
    if (area.cols > 0 && area.rows > 0)
        picture->all = malloc(count * sizeof *picture->all);
    for (size_t i = 0; picture->all && i < count; i++)
        picture->all[i] = (pixel){.color = background};
    return picture->all != NULL;
}

polygon pixels_window(const pixels *picture)
{
    const double x = picture->cols / 2.0, y = picture->rows / 2.0;
    return (polygon){4, {{-x, -y, 0}, {x, -y, 0}, {x, y, 0}, {-x, y, 0}}};
}

/* NULL if it is outside, or shows something nearer. */
static pixel *exposed(const pixels *picture, int x, int y, double nearness)
{
    if (x < 0 || x >= picture->cols || y < 0 || y >= picture->rows)
        return NULL;
    pixel *one = &picture->all[y * picture->cols + x];
    return (float)nearness >= one->nearness ? one : NULL;
}

static void replace(pixel *one, double nearness, uint32_t glyph, cell_colors colors)
{
    one->nearness = (float)nearness;
    one->color = colors.back;
    one->of_sprite = glyph != 0;
    one->glyph = glyph;
    one->glyph_color = colors.fore;
}

void pixels_put(pixels *picture, int x, int y, double nearness, rgb color)
{
    pixel *one = exposed(picture, x, y, nearness);
    if (one)
        replace(one, nearness, 0, (cell_colors){.back = color});
}

void pixels_put_sprite(pixels *picture, int x, int y, double nearness, rgb color)
{
    pixel *one = exposed(picture, x, y, nearness);
    if (!one)
        return;
    replace(one, nearness, 0, (cell_colors){.back = color});
    one->of_sprite = true;
}

void pixels_blend(pixels *picture, int x, int y, double nearness, rgb color, double cover)
{
    pixel *one = exposed(picture, x, y, nearness);
    if (!one || cover <= 0)
        return;
    const double added = (1 - one->tint_cover) * cover;
    one->tint_cover += (float)added;
    one->tint = tone_mix(one->tint, color, added / one->tint_cover);
    if ((float)nearness > one->tint_nearness)
        one->tint_nearness = (float)nearness;
}

void pixels_write(pixels *picture, int x, int row, double nearness, uint32_t glyph,
                  cell_colors colors)
{
    pixel *upper = exposed(picture, x, 2 * row, nearness);
    pixel *lower = exposed(picture, x, 2 * row + 1, nearness);
    if (upper && lower) {
        replace(upper, nearness, glyph, colors);
        replace(lower, nearness, glyph, colors);
    }
}

static rgb color_of(const pixel *one)
{
    const double share_on_sprites = 0.25;
    if (one->tint_nearness <= one->nearness)
        return one->color;
    return tone_mix(one->color, one->tint,
                    one->tint_cover * (one->of_sprite ? share_on_sprites : 1));
}

void pixels_finish(pixels *picture, canvas *page)
{
    const rect area = picture->area;
    for (int row = 0; row < area.rows; row++) {
        for (int x = 0; x < area.cols; x++) {
            const pixel *upper = &picture->all[2 * row * area.cols + x], *lower = upper + area.cols;
            const bool text = upper->glyph && upper->glyph == lower->glyph;
            canvas_paint(
                page, area.x + x, area.y + row, text ? upper->glyph : GLYPH_UPPER_HALF,
                (cell_colors){text ? upper->glyph_color : color_of(upper), color_of(lower)});
        }
    }
    free(picture->all);
    picture->all = NULL;
}
