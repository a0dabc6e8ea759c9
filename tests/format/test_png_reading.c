/* Mazes painted as other programs paint them, at many scales, read back as the same maze. */
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct colour {
    uint8_t channels[4];
} colour;

static const colour black = {{0, 0, 0, 255}}, white = {{255, 255, 255, 255}};

typedef struct canvas {
    int width, height;
    bool smooth;
    float *cover; /* how much of each pixel the shapes since the last canvas_paint take */
    colour *pixels;
} canvas;

static canvas canvas_new(double width, double height, colour ground, bool smooth)
{
    const size_t count = (size_t)ceil(width) * (size_t)ceil(height);
    const canvas c = {(int)ceil(width), (int)ceil(height), smooth, calloc(count, sizeof(float)),
                      calloc(count, sizeof(colour))};
    for (size_t i = 0; i < count; i++)
        c.pixels[i] = ground;
    return c;
}

static double overlap(const canvas *c, int pixel, double from, double to)
{
    if (!c->smooth)
        return pixel + 0.5 >= from && pixel + 0.5 < to;
    return fmax(0, fmin(to, pixel + 1) - fmax(from, pixel));
}

static void canvas_add(const canvas *c, double left, double top, double width, double height)
{
    for (int y = (int)fmax(top, 0); y < top + height && y < c->height; y++)
        for (int x = (int)fmax(left, 0); x < left + width && x < c->width; x++)
            c->cover[y * c->width + x] +=
                (float)(overlap(c, x, left, left + width) * overlap(c, y, top, top + height));
}

static void canvas_paint(const canvas *c, colour ink)
{
    for (int i = 0; i < c->width * c->height; i++) {
        const double share = fmin(c->cover[i], 1);
        if (share > 0 && c->pixels[i].channels[3] == 0)
            memcpy(c->pixels[i].channels, ink.channels, 3);
        for (int n = 0; n < 4 && share > 0; n++)
            c->pixels[i].channels[n] =
                (uint8_t)lround(ink.channels[n] * share + c->pixels[i].channels[n] * (1 - share));
        c->cover[i] = 0;
    }
}

/* Frees the canvas. The caller frees the bytes. */
static char *encode(canvas c, bool interlaced, size_t *length)
{
    char *bytes;
    FILE *out = open_memstream(&bytes, length);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, out);
    png_set_compression_level(png, 0);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_IHDR(png, info, c.width, c.height, 8, PNG_COLOR_TYPE_RGBA, interlaced, 0, 0);
    png_write_info(png, info);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--)
        for (int y = 0; y < c.height; y++)
            png_write_row(png, c.pixels[(size_t)y * c.width].channels);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(out);
    free(c.cover);
    free(c.pixels);
    return bytes;
}

typedef struct look {
    double pitch, wall; /* with a pitch of twice the wall, it is read as blocks */
    double margin;
    bool smooth;
} look;

static const look looks[] = {
    {2, 1, 0, false},      {2, 1, 3, false},     {4, 2, 1, false},      {6, 3, 0, false},
    {20, 10, 13, false},   {7, 3.5, 0, false},   {14.6, 7.3, 9, false}, {14.6, 7.3, 9.4, true},
    {9, 4.5, 5, true},     {3, 1, 0, false},     {4, 1, 2, false},      {16, 2, 0, false},
    {16, 2, 11, false},    {10, 1, 10, false},   {20, 1, 10.5, true},   {12, 4, 5, false},
    {13.7, 2, 8, false},   {13.7, 2, 8.3, true}, {21.3, 1.4, 20, true}, {30, 10, 0, false},
    {8.4, 1.2, 4.1, true}, {5, 2, 0, false},
};

static const colour palettes[][2] = {
    {{{0, 0, 0, 255}}, {{255, 255, 255, 255}}},    {{{0, 0, 0, 255}}, {{0, 0, 0, 0}}},
    {{{51, 51, 51, 255}}, {{240, 240, 225, 255}}}, {{{20, 30, 110, 255}}, {{255, 255, 255, 255}}},
    {{{68, 1, 84, 255}}, {{253, 231, 37, 255}}},
};

/* The way in is above the first cell, and the way out under the last. */
static void add_walls(const canvas *c, const meiro_maze *maze, look how, bool has_gaps)
{
    const meiro_point size = maze->size;
    const double span = how.pitch - how.wall;
    for (int32_t y = 0; y <= size.y; y++) {
        for (int32_t x = 0; x <= size.x; x++) {
            const double left = how.margin + x * how.pitch, top = how.margin + y * how.pitch;
            const meiro_faces open = x < size.x && y < size.y ? maze->open[y * size.x + x] : 0;
            const bool is_gap = has_gaps && (y == 0 ? x == 0 : y == size.y && x == size.x - 1);
            canvas_add(c, left, top, how.wall, how.wall);
            if (x < size.x && !is_gap && !(open & meiro_face(MEIRO_NORTH)))
                canvas_add(c, left + how.wall, top, span, how.wall);
            if (y < size.y && !(open & meiro_face(MEIRO_WEST)))
                canvas_add(c, left, top + how.wall, how.wall, span);
        }
    }
}

static void add_route(const canvas *c, const meiro_maze *maze, look how)
{
    meiro_route route;
    ck_assert(meiro_solve(maze, 0, maze->cells - 1, &route, NULL, &(meiro_error){0}));
    const double width = ceil((how.pitch - how.wall) / 3);
    const double first = how.margin + (how.pitch + how.wall - width) / 2;
    meiro_point at = {0};
    for (uint32_t i = 0; i < route.steps; i++) {
        const meiro_point to = meiro_point_step(at, route.dirs[i]);
        canvas_add(c, first + fmin(at.x, to.x) * how.pitch, first + fmin(at.y, to.y) * how.pitch,
                   width + abs(at.x - to.x) * how.pitch, width + abs(at.y - to.y) * how.pitch);
        at = to;
    }
    meiro_route_free(&route);
}

static meiro_maze *expected_of(const meiro_maze *maze, look how, bool has_gaps)
{
    const bool in_blocks = how.pitch == 2 * how.wall;
    meiro_maze *expected =
        in_blocks ? mazes_as_blocks(maze, true) : meiro_maze_copy(maze, &(meiro_error){0});
    if (has_gaps && in_blocks) {
        meiro_maze_carve(expected, 1, MEIRO_SOUTH);
        meiro_maze_carve(expected, expected->cells - 2, MEIRO_NORTH);
    }
    if (has_gaps) {
        mazes_mark(expected, in_blocks, MEIRO_START);
        mazes_mark(expected, expected->cells - 1 - in_blocks, MEIRO_GOAL);
    }
    return expected;
}

START_TEST(every_look_reads_back)
{
    static const colour routes[] = {{{255, 0, 0, 255}}, {{0, 160, 0, 255}}, {{30, 120, 255, 255}}};
    const look how = looks[_i];
    meiro_random random = {(uint64_t)_i};
    for (int i = 0; i < 40; i++) {
        meiro_maze *maze = mazes_flat(12, &random);
        const colour *palette = palettes[i % COUNT_OF(palettes)];
        const bool has_gaps = i % 2, has_caption = how.margin > 8 && i % 3 == 0;
        const double width = 2 * how.margin + maze->size.x * how.pitch + how.wall;
        const canvas c = canvas_new(width, 2 * how.margin + maze->size.y * how.pitch + how.wall,
                                    palette[1], how.smooth);
        add_walls(&c, maze, how, has_gaps);
        for (int x = 1; has_caption && x < width / 2; x += 3)
            canvas_add(&c, x, 1, 2, 5);
        canvas_paint(&c, palette[0]);
        if (i % 4 < 2) {
            add_route(&c, maze, how);
            canvas_paint(&c, routes[i % COUNT_OF(routes)]);
        }
        size_t length;
        char *bytes = encode(c, i % 7 == 0, &length);
        meiro_error error;
        meiro_maze *read = maze_from_bytes(bytes, length, NULL, &error);
        meiro_maze *expected = expected_of(maze, how, has_gaps);
        ck_assert_msg(read, "picture %d: %s", i, error.cause);
        ck_assert_msg(mazes_alike(read, expected), "picture %d, of %dx%d, misread as %dx%d", i,
                      expected->size.x, expected->size.y, read->size.x, read->size.y);
        meiro_maze_free(expected);
        meiro_maze_free(read);
        free(bytes);
        meiro_maze_free(maze);
    }
}
END_TEST

static meiro_maze *read_canvas(canvas c, const char *wall, meiro_error *error)
{
    size_t length;
    char *bytes = encode(c, false, &length);
    meiro_maze *maze = maze_from_bytes_with(bytes, length, wall, NULL, error);
    free(bytes);
    return maze;
}

START_TEST(blocks_with_rooms_read_back_with_their_coloured_ends)
{
    static const char *const rows[] = {"########", "#S..#..#", "#...#..#",
                                       "##.....#", "#..##.G#", "########"};
    const double side = (double[]){1, 2, 5, 16, 6.5}[_i];
    const canvas c = canvas_new(8 * side, 6 * side, white, false);
    for (int kind = 0; kind < 3; kind++) {
        for (int y = 0; y < 6; y++)
            for (int x = 0; x < 8; x++)
                if (rows[y][x] == "#SG"[kind])
                    canvas_add(&c, x * side, y * side, side, side);
        canvas_paint(&c, (colour[]){black, {{0, 200, 0, 255}}, {{255, 0, 0, 255}}}[kind]);
    }
    meiro_maze *read = read_canvas(c, NULL, &(meiro_error){0});
    meiro_maze *expected =
        maze_from_text("########\n#S..#..#\n#...#..#\n##.....#\n#..##.G#\n########\n");
    ck_assert(read && mazes_equal(read, expected));
    meiro_maze_free(read);
    meiro_maze_free(expected);
}
END_TEST

/* Blocks of 10 pixels, with lines of each shade between them, and then a plot's frame around them.
 */
START_TEST(ruled_lines_and_a_frame_are_no_walls)
{
    const uint8_t shade = (uint8_t[]){0, 180, 255, 0}[_i];
    const bool is_frame = _i == 3;
    meiro_maze *maze = mazes_generate((meiro_point){12, 11, 1}, 1);
    const look how = {20, 10, 20, false};
    const canvas c = canvas_new(290, 270, white, false);
    add_walls(&c, maze, how, true);
    canvas_paint(&c, black);
    for (int i = is_frame ? 5 : 20; i <= (is_frame ? 280 : 270); i += is_frame ? 275 : 10) {
        canvas_add(&c, i, is_frame ? 5 : 20, 1, is_frame ? 256 : 231);
        if (is_frame || i <= 250)
            canvas_add(&c, is_frame ? 5 : 20, fmin(i, 260), is_frame ? 276 : 251, 1);
    }
    canvas_paint(&c, (colour){{shade, shade, shade, 255}});
    meiro_maze *read = read_canvas(c, NULL, &(meiro_error){0}),
               *expected = expected_of(maze, how, true);
    ck_assert(read && mazes_alike(read, expected));
    meiro_maze_free(expected);
    meiro_maze_free(read);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(light_walls_are_read_when_the_caller_says_so)
{
    meiro_maze *maze = mazes_generate((meiro_point){8, 6, 1}, 1);
    maze->mark_count = 0;
    const look how = _i ? (look){16, 8, 0, false} : (look){16, 2, 10, false};
    meiro_maze *expected = expected_of(maze, how, false);
    for (int said = 0; said < 2; said++) {
        const canvas c =
            _i ? canvas_new(136, 104, black, false) : canvas_new(150, 120, black, false);
        add_walls(&c, maze, how, false);
        canvas_paint(&c, white);
        meiro_error error;
        meiro_maze *read = read_canvas(c, said ? "light" : NULL, &error);
        ck_assert(said ? read && mazes_alike(read, expected)
                       : !read && strstr(error.cause, "--wall light"));
        meiro_maze_free(read);
    }
    meiro_maze_free(expected);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_field_of_obstacles_keeps_its_open_edges)
{
    static const char text[] = "..#....\n..#.#..\n....#..\n.#.....\n.......\n";
    const canvas c = canvas_new(70, 50, white, false);
    for (int y = 0; y < 5; y++)
        for (int x = 0; x < 7; x++)
            if (text[8 * y + x] == '#')
                canvas_add(&c, 10 * x, 10 * y, 10, 10);
    canvas_paint(&c, black);
    meiro_maze *read = read_canvas(c, NULL, &(meiro_error){0}), *expected = maze_from_text(text);
    ck_assert(read && mazes_alike(read, expected));
    meiro_maze_free(read);
    meiro_maze_free(expected);
}
END_TEST

START_TEST(a_picture_with_no_grid_is_refused)
{
    const canvas c = canvas_new(200, 200, white, true);
    for (int ring = 1; ring <= 6 * _i; ring++)
        for (int step = 0; step < 600; step++)
            canvas_add(&c, 99 + 15 * ring * cos(step / 100.0 + ring),
                       99 + 15 * ring * sin(step / 100.0 + ring), 2, 2);
    canvas_paint(&c, black);
    meiro_error error;
    ck_assert_ptr_null(read_canvas(c, NULL, &error));
    ck_assert_msg(strstr(error.cause, _i ? "no regular square grid" : "no dark walls"), "%s",
                  error.cause);
}
END_TEST

START_TEST(a_picture_that_is_cut_short_is_refused)
{
    size_t length;
    char *bytes = encode(canvas_new(20, 20, white, false), false, &length);
    meiro_error error;
    for (size_t kept = 8; kept < length - 32; kept += 37) {
        ck_assert_ptr_null(maze_from_bytes(bytes, kept, NULL, &error));
        ck_assert_str_eq(error.cause, "the PNG is damaged: it is cut short");
    }
    free(bytes);
}
END_TEST

/* The file has no pixels, so only a check before decoding can give this cause. */
START_TEST(the_limits_are_checked_before_decoding)
{
    static const uint32_t sizes[][2] = {
        {16385, 16384}, {131073, 1}, {PNG_UINT_31_MAX / 8 - 99, PNG_UINT_31_MAX}};
    char *bytes;
    size_t length;
    FILE *out = open_memstream(&bytes, &length);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, out);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, sizes[_i][0], sizes[_i][1], 1, PNG_COLOR_TYPE_GRAY, 0, 0, 0);
    png_write_info(png, info);
    png_write_chunk(png, (png_const_bytep) "IDAT", NULL, 0);
    png_destroy_write_struct(&png, &info);
    fclose(out);
    meiro_error error;
    ck_assert_ptr_null(maze_from_bytes(bytes, length, NULL, &error));
    ck_assert_msg(strstr(error.cause, "the picture is too large"), "%s", error.cause);
    free(bytes);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("PNG reading", a_field_of_obstacles_keeps_its_open_edges,
                            a_picture_that_is_cut_short_is_refused);
    suite_add_loop(suite, light_walls_are_read_when_the_caller_says_so, 2);
    suite_add_loop(suite, every_look_reads_back, COUNT_OF(looks));
    suite_add_loop(suite, blocks_with_rooms_read_back_with_their_coloured_ends, 5);
    suite_add_loop(suite, ruled_lines_and_a_frame_are_no_walls, 4);
    suite_add_loop(suite, a_picture_with_no_grid_is_refused, 2);
    suite_add_loop(suite, the_limits_are_checked_before_decoding, 3);
    return suite;
}
