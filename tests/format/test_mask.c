/* Pictures as masks. tests/cli/test_making.c has the texts. */
#include "format/format.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 600, SCALE = 6, BLACK = 0, PINK = 200, WHITE = 255 };

static const char *const heart[] = {".##.##.", "#######", ".#####.", "..###..", "...#..."};

/* One cell of the heart to a square of pixels, with a margin of one square. */
static bool in_heart(int x, int y)
{
    x = x / SCALE - 1;
    y = y / SCALE - 1;
    return x >= 0 && x < 7 && y >= 0 && y < 5 && heart[y][x] == '#';
}

static bool in_disc(int x, int y)
{
    return (x - 300) * (x - 300) + (y - 300) * (y - 300) < 250 * 250;
}

static bool in_ring(int x, int y, int inner)
{
    return in_disc(x, y) && (x - 300) * (x - 300) + (y - 300) * (y - 300) >= inner * inner;
}

static bool in_outline(int x, int y)
{
    return in_ring(x, y, 245);
}

static bool in_letter_o(int x, int y)
{
    return in_ring(x, y, 200);
}

static meiro_maze *read_and_close(FILE *file, const char *wall, meiro_point *size)
{
    meiro_error error;
    rewind(file);
    meiro_maze *mask = meiro_read_mask(file, &(meiro_read_options){wall}, size, NULL, &error);
    ck_assert_msg(mask, "%s", error.cause);
    fclose(file);
    return mask;
}

static FILE *picture_of(bool (*inside)(int x, int y), int width, int height, uint8_t shape,
                        uint8_t ground)
{
    static uint8_t pixels[SIDE * SIDE];
    for (int i = 0; i < width * height; i++)
        pixels[i] = inside(i % width, i / width) ? shape : ground;
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_GRAY};
    FILE *file = tmpfile();
    ck_assert(file && png_image_write_to_stdio(&image, file, 0, pixels, 0, NULL));
    return file;
}

static const struct {
    int shape, ground;
    const char *wall;
    int margin; /* that the mask keeps */
} hearts[] = {{BLACK, WHITE, NULL, 0},
              {PINK, WHITE, NULL, 0},
              {WHITE, BLACK, NULL, 1},
              {BLACK, WHITE, "light", 0}};

START_TEST(a_heart_in_any_colours_is_a_heart)
{
    meiro_point size;
    meiro_maze *mask = read_and_close(
        picture_of(in_heart, 9 * SCALE, 7 * SCALE, hearts[_i].shape, hearts[_i].ground),
        hearts[_i].wall, &size);
    const int margin = hearts[_i].margin;
    ck_assert(meiro_point_equal(size, (meiro_point){7 + 2 * margin, 5 + 2 * margin, 1}));
    for (meiro_cell cell = 0; cell < mask->cells; cell++) {
        const meiro_point at = meiro_maze_point(mask, cell);
        ck_assert(meiro_maze_is_rock(mask, cell) !=
                  in_heart((at.x + 1 - margin) * SCALE, (at.y + 1 - margin) * SCALE));
    }
    meiro_maze_free(mask);
}
END_TEST

START_TEST(a_smooth_shape_keeps_its_pixels_and_suggests_fewer_cells)
{
    meiro_point size;
    meiro_maze *disc = read_and_close(picture_of(in_disc, SIDE, SIDE, BLACK, WHITE), NULL, &size);
    ck_assert(meiro_point_equal(disc->size, (meiro_point){499, 499, 1}));
    ck_assert(meiro_point_equal(size, (meiro_point){64, 64, 1}));
    ck_assert(meiro_maze_is_rock(disc, 0) && !meiro_maze_is_rock(disc, disc->cells / 2));
    meiro_maze_free(disc);

    meiro_maze *around =
        read_and_close(picture_of(in_disc, SIDE, SIDE, BLACK, WHITE), "dark", &size);
    for (meiro_cell cell = 0; cell < around->cells; cell += 97)
        ck_assert(meiro_maze_is_rock(around, cell) == in_disc(cell % SIDE, cell / SIDE));
    meiro_maze_free(around);
}
END_TEST

static const struct {
    bool (*inside)(int x, int y);
    int shape, ground;
    const char *wall;
    bool is_filled;
} rings[] = {{in_outline, BLACK, WHITE, NULL, true},
             {in_outline, BLACK, WHITE, "light", false},
             {in_disc, WHITE, BLACK, NULL, true},
             {in_letter_o, BLACK, WHITE, NULL, false}};

START_TEST(a_shape_loses_its_margin_and_only_an_outline_is_filled)
{
    meiro_point size;
    meiro_maze *mask =
        read_and_close(picture_of(rings[_i].inside, SIDE, SIDE, rings[_i].shape, rings[_i].ground),
                       rings[_i].wall, &size);
    ck_assert(meiro_point_equal(mask->size, (meiro_point){499, 499, 1}));
    ck_assert(meiro_maze_is_rock(mask, 0));
    ck_assert(meiro_maze_is_rock(mask, mask->cells / 2) != rings[_i].is_filled);
    meiro_maze_free(mask);
}
END_TEST

START_TEST(a_blank_picture_is_refused)
{
    meiro_error error;
    FILE *file = picture_of(in_disc, SIDE, SIDE, WHITE, WHITE);
    rewind(file);
    ck_assert_ptr_null(meiro_read_mask(file, NULL, &(meiro_point){0}, NULL, &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "all white or clear"));
    fclose(file);
}
END_TEST

START_TEST(a_printed_maze_gives_its_cells_and_not_its_ink)
{
    meiro_point size;
    meiro_recipe recipe = meiro_recipe_default(1);
    meiro_maze *shape = read_and_close(picture_of(in_heart, 9 * SCALE, 7 * SCALE, BLACK, WHITE),
                                       NULL, &recipe.size);
    recipe.mask = shape;
    meiro_maze *maze = mazes_from(recipe);
    FILE *sheet = tmpfile();
    ck_assert(sheet && meiro_write(sheet, maze, MEIRO_PNG, NULL, NULL, NULL, &(meiro_error){0}));
    meiro_maze *mask = read_and_close(sheet, NULL, &size);
    ck_assert(meiro_point_equal(size, maze->size));
    ck_assert_mem_eq(mask->open, maze->open, maze->cells);
    meiro_maze_free(mask);
    meiro_maze_free(maze);
    meiro_maze_free(shape);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("mask", a_smooth_shape_keeps_its_pixels_and_suggests_fewer_cells,
                 a_printed_maze_gives_its_cells_and_not_its_ink, a_blank_picture_is_refused);
    suite_add_loop(suite, a_shape_loses_its_margin_and_only_an_outline_is_filled, COUNT_OF(rings));
    suite_add_loop(suite, a_heart_in_any_colours_is_a_heart, COUNT_OF(hearts));
    return suite;
}
