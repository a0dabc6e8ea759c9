/* What pictures show, found again in the files that are written and in the shapes that are drawn.
 */
#include "format/picture/font.h"
#include "format/picture/page.h"
#include "format/picture/raster.h"
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

static meiro_maze *random_maze(uint32_t longest, meiro_random *random)
{
    meiro_maze *maze = mazes_scatter(mazes_random_size(longest, random),
                                     10 + meiro_random_below(random, 91), random);
    const meiro_cell start = meiro_random_below(random, maze->cells - 1);
    mazes_mark(maze, start, MEIRO_START);
    mazes_mark(maze, start + 1 + meiro_random_below(random, maze->cells - 1 - start), MEIRO_GOAL);
    return maze;
}

/* Three bytes for each pixel, decoded by libpng. */
typedef struct pixels {
    png_image image;
    uint8_t *bytes;
} pixels;

static pixels decode(const meiro_maze *maze, const meiro_route *route)
{
    char *file;
    size_t length;
    meiro_error error;
    FILE *out = open_memstream(&file, &length);
    ck_assert_msg(meiro_write(out, maze, MEIRO_PNG, route, NULL, NULL, &error), "%s", error.cause);
    fclose(out);
    pixels decoded = {.image.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_memory(&decoded.image, file, length));
    decoded.image.format = PNG_FORMAT_RGB;
    decoded.bytes = calloc((size_t)decoded.image.width * decoded.image.height, 3);
    ck_assert(png_image_finish_read(&decoded.image, NULL, decoded.bytes, 0, NULL));
    free(file);
    return decoded;
}

static bool has_ink(const pixels *picture, int64_t x, int64_t y, meiro_pen_ink ink)
{
    const uint8_t *at = picture->bytes + 3 * (y * picture->image.width + x);
    return (uint32_t)(at[0] << 16 | at[1] << 8 | at[2]) == meiro_ink_colour(ink);
}

static meiro_xy corner_of(const meiro_layout *layout, meiro_cell cell)
{
    const meiro_point point = meiro_maze_point(layout->maze, cell);
    const meiro_xy origin = meiro_layout_origin(layout, point.z);
    return (meiro_xy){origin.x + point.x * layout->pitch, origin.y + point.y * layout->pitch};
}

static meiro_xy middle_of_face(const meiro_layout *layout, meiro_cell cell, meiro_dir dir)
{
    const meiro_xy corner = corner_of(layout, cell);
    const meiro_point step = meiro_dir_vector(dir);
    return (meiro_xy){corner.x + (1 + step.x) * layout->pitch / 2,
                      corner.y + (1 + step.y) * layout->pitch / 2};
}

static bool shows_wall(const meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    if (!(meiro_maze_inner_faces(maze, cell) & meiro_face(dir)))
        return true;
    return !meiro_maze_is_open(maze, cell, dir) &&
           !(meiro_maze_is_rock(maze, cell) &&
             meiro_maze_is_rock(maze, meiro_maze_step(maze, cell, dir)));
}

START_TEST(a_png_shows_each_wall_and_the_route_only_when_given)
{
    meiro_random random = {(uint64_t)_i};
    meiro_maze *maze = random_maze(9, &random);
    meiro_error error;
    meiro_route route;
    ck_assert(
        meiro_solve(maze, meiro_maze_find(maze, MEIRO_START), MEIRO_NO_CELL, &route, NULL, &error));
    meiro_output out = {.maze = maze, .error = &error};
    const bool solved = _i % 2;
    ck_assert(meiro_output_open(&out, &route));
    const pixels picture = decode(maze, solved ? &route : NULL);
    const meiro_layout layout = meiro_layout_plan(maze, "", solved, false);
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST; dir++) {
            const meiro_xy at = middle_of_face(&layout, cell, dir);
            ck_assert(has_ink(&picture, at.x, at.y, MEIRO_INK_BLACK) ==
                      shows_wall(maze, cell, dir));
            ck_assert(has_ink(&picture, at.x, at.y, MEIRO_INK_ROUTE) ==
                      (solved && out.route[cell] & meiro_face(dir)));
        }
        const meiro_xy corner = corner_of(&layout, cell);
        ck_assert(has_ink(&picture, corner.x + layout.pitch / 8, corner.y + layout.pitch / 8,
                          MEIRO_INK_ROCK) == meiro_maze_is_rock(maze, cell));
    }
    free(picture.bytes);
    meiro_output_close(&out);
    meiro_route_free(&route);
    meiro_maze_free(maze);
}
END_TEST

/* Draws the black lines of an SVG's paths. */
static void trace_walls(const char *svg, meiro_pen *pen)
{
    for (const char *path = svg; (path = strstr(path, "stroke=\"#000000\""));) {
        char *rest = strstr(path, " d=\"") + strlen(" d=\"");
        for (meiro_xy at = {0, 0}; *rest != '"';) {
            const meiro_xy from = at;
            const char command = *rest++;
            at.x += command != 'v' ? strtol(rest, &rest, 10) : 0;
            at.y += command != 'h' ? strtol(rest, &rest, 10) : 0;
            if (command != 'm')
                pen->line(pen, (meiro_stroke){MEIRO_INK_BLACK, 3, true, false}, from, at);
        }
        path = rest;
    }
}

START_TEST(an_svg_shows_each_wall)
{
    meiro_random random = {(uint64_t)_i};
    meiro_maze *maze = random_maze(24, &random);
    char *svg = maze_to_text(maze, MEIRO_SVG, NULL, NULL);
    const meiro_layout layout = meiro_layout_plan(maze, "", false, false);
    meiro_raster raster = meiro_raster_new(layout.size);
    trace_walls(svg, &raster.pen);
    size_t wrong = 0;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST; dir++) {
            const meiro_xy at = middle_of_face(&layout, cell, dir);
            const bool drawn = raster.pixels[(size_t)at.y * raster.row_bytes + (size_t)at.x / 2];
            wrong += drawn != shows_wall(maze, cell, dir);
        }
    }
    ck_assert_uint_eq(wrong, 0);
    free(raster.pixels);
    free(svg);
    meiro_maze_free(maze);
}
END_TEST

/* A pen that notes how far the shapes reach, and the number that is written in each cell. */
typedef struct noting_pen {
    meiro_pen pen;
    meiro_xy least, most;
    const meiro_layout *layout;
    int *numbers; /* or NULL */
} noting_pen;

static void reach(meiro_pen *pen, meiro_xy at, int64_t by)
{
    noting_pen *noting = (noting_pen *)pen;
    noting->least = (meiro_xy){meiro_min64(noting->least.x, at.x - by),
                               meiro_min64(noting->least.y, at.y - by)};
    noting->most =
        (meiro_xy){meiro_max64(noting->most.x, at.x + by), meiro_max64(noting->most.y, at.y + by)};
}

static void note_line(meiro_pen *pen, meiro_stroke stroke, meiro_xy from, meiro_xy to)
{
    reach(pen, from, stroke.width / 2);
    reach(pen, to, stroke.width / 2);
}

static void note_polygon(meiro_pen *pen, meiro_pen_ink ink, const meiro_xy *corners, size_t count)
{
    (void)ink;
    for (size_t i = 0; i < count; i++)
        reach(pen, corners[i], 0);
}

static void note_text(meiro_pen *pen, meiro_text_style style, meiro_xy at, const char *text)
{
    const noting_pen *noting = (noting_pen *)pen;
    const int64_t width = meiro_font_width(style, text), left = at.x - style.centred * width / 2;
    reach(pen, (meiro_xy){left, at.y - style.size / 2}, 0);
    reach(pen, (meiro_xy){left + width, at.y + style.size / 2}, 0);
    for (meiro_cell cell = 0; noting->numbers && cell < noting->layout->maze->cells; cell++) {
        const meiro_xy corner = corner_of(noting->layout, cell);
        if (at.x > corner.x && at.x < corner.x + noting->layout->pitch && at.y > corner.y &&
            at.y < corner.y + noting->layout->pitch)
            noting->numbers[cell] += atoi(text);
    }
}

static void draw(noting_pen *noting)
{
    meiro_error error;
    meiro_output out = {.maze = noting->layout->maze, .error = &error};
    noting->pen = (meiro_pen){note_line, note_polygon, note_text, false};
    noting->least = noting->layout->size;
    ck_assert(meiro_page_draw(&noting->pen, noting->layout, &out));
}

START_TEST(both_ends_of_a_shaft_have_its_number)
{
    meiro_random random = {(uint64_t)_i};
    meiro_maze *maze = random_maze(8, &random);
    const meiro_layout layout = meiro_layout_plan(maze, "", false, false);
    noting_pen noting = {.layout = &layout, .numbers = calloc(maze->cells, sizeof(int))};
    draw(&noting);
    int shafts = 0;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const int expected = meiro_maze_is_open(maze, cell, MEIRO_DOWN)
                                 ? noting.numbers[meiro_maze_step(maze, cell, MEIRO_DOWN)]
                             : meiro_maze_is_open(maze, cell, MEIRO_UP) ? shafts++ % 99 + 1
                                                                        : 0;
        ck_assert_int_eq(noting.numbers[cell], expected);
    }
    free(noting.numbers);
    meiro_maze_free(maze);
}
END_TEST

static const meiro_point shapes[] = {{2, 1, 1},     {1, 1, 2},     {7, 7, 3},    {58, 70, 1},
                                     {100, 20, 1},  {4, 4, 30},    {1, 1, 3000}, {16384, 1, 1},
                                     {1, 16384, 1}, {1000, 2, 50}, {2, 900, 40}, {300, 300, 2}};

START_TEST(all_lies_on_a_page_that_fits_a4_and_letter)
{
    meiro_maze *maze = mazes_generate(shapes[_i / 2], 1);
    char title[MEIRO_TITLE_SIZE] = "";
    memset(title, 'W', sizeof title - 1);
    const meiro_layout layout = meiro_layout_plan(maze, title, true, _i % 2);
    ck_assert_int_le(layout.size.x, (layout.landscape ? 252 : 188) * layout.mm);
    ck_assert_int_le(layout.size.y, (layout.landscape ? 188 : 252) * layout.mm);
    noting_pen noting = {.layout = &layout};
    draw(&noting);
    ck_assert(noting.least.x > 0 && noting.least.y > 0);
    ck_assert(noting.most.x < layout.size.x && noting.most.y < layout.size.y);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_title_stays_text)
{
    meiro_maze *maze = mazes_generate((meiro_point){3, 3, 1}, 1);
    strcpy(maze->title, "\t</text><a b='\"'>&lt; \x1b\xff\xef\xbf\xbf迷路\xe8");
    char *svg = maze_to_text(maze, MEIRO_SVG, NULL, NULL);
#define ESCAPED "&#60;/text&#62;&#60;a b=&#39;&#34;&#39;&#62;&#38;lt; 迷路"
    ck_assert_ptr_nonnull(strstr(svg, "<title>" ESCAPED "</title>"));
    ck_assert_ptr_nonnull(strstr(svg, ">" ESCAPED "</text>"));
    free(svg);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_long_title_breaks_between_words_or_else_characters)
{
    meiro_heading heading = meiro_heading_fit("The quick brown fox jumps over the lazy dog", 100);
    ck_assert_str_eq(heading.lines[0], "The quick brown fox");
    ck_assert_str_eq(heading.lines[1], "jumps over the lazy dog");
    heading = meiro_heading_fit("一二三四五六七", 20);
    ck_assert_str_eq(heading.lines[0], "一二三四");
    ck_assert_str_eq(heading.lines[1], "五六七");
}
END_TEST

START_TEST(the_font_has_ascii_and_accented_latin)
{
    for (int character = ' '; character <= '~'; character++)
        ck_assert_int_eq(meiro_font_missing((char[]){(char)character, '\0'}), 0);
    ck_assert_int_eq(meiro_font_missing("Zoë’s Łódź, São Tomé, Straße"), 0);
    ck_assert_int_eq(meiro_font_missing("ab迷路"), 50);
}
END_TEST

static bool count_down(void *context, const char *task, uint64_t done, uint64_t total)
{
    (void)task;
    ck_assert_uint_le(done, total);
    return --*(int *)context != 0;
}

/* Stops at ever later reports, until there are no more. */
START_TEST(writing_can_be_cancelled_at_any_stage)
{
    meiro_maze *maze = mazes_generate((meiro_point){150, 150, 1}, 1);
    const meiro_form form = (meiro_form)(MEIRO_PNG + _i);
    int stop = 1;
    for (;; stop *= 2) {
        int left = stop;
        meiro_error error = {0};
        if (meiro_save("/dev/null", maze, form, NULL, &(meiro_progress){count_down, &left},
                       &error)) {
            ck_assert_int_gt(left, 0);
            break;
        }
        ck_assert(error.cancelled && left == 0);
    }
    ck_assert_int_gt(stop, 2);
    meiro_maze_free(maze);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("picture", a_title_stays_text,
                            a_long_title_breaks_between_words_or_else_characters,
                            the_font_has_ascii_and_accented_latin);
    suite_add_loop(suite, a_png_shows_each_wall_and_the_route_only_when_given, 16);
    suite_add_loop(suite, an_svg_shows_each_wall, 16);
    suite_add_loop(suite, both_ends_of_a_shaft_have_its_number, 16);
    suite_add_loop(suite, all_lies_on_a_page_that_fits_a4_and_letter, 2 * COUNT_OF(shapes));
    suite_add_loop(suite, writing_can_be_cancelled_at_any_stage, 3);
    return suite;
}
