/* A target of `make fuzz`: whatever the readers accept must survive each writer. */
#include "format/format.h"
#include "fuzz/fuzz.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

static bool is_printable(const char *text)
{
    while (*text >= ' ' && *text <= '~')
        text++;
    return *text == '\0';
}

static meiro_maze *read_bytes(const void *bytes, size_t length, const char *wall)
{
    FILE *in = fmemopen(NULL, length + 1, "w+");
    REQUIRE(in && fwrite(bytes, 1, length, in) == length);
    rewind(in);
    meiro_notice notice;
    meiro_error error = {0};
    meiro_maze *maze = meiro_read_with(in, &(meiro_read_options){wall}, &notice, NULL, &error);
    fclose(in);
    REQUIRE((maze == NULL) == (error.cause[0] != '\0'));
    REQUIRE(is_printable(error.cause) && is_printable(notice.text));
    return maze;
}

/* NULL where the writer refuses. */
static meiro_maze *write_and_read(const meiro_maze *maze, meiro_form form)
{
    char *text;
    size_t length;
    meiro_error error;
    FILE *out = open_memstream(&text, &length);
    REQUIRE(out != NULL);
    const bool written = meiro_write(out, maze, form, NULL, NULL, NULL, &error);
    fclose(out);
    meiro_maze *again = written ? read_bytes(text, length, NULL) : NULL;
    REQUIRE(written ? again != NULL : length == 0);
    free(text);
    return again;
}

static void require_same_walls(const meiro_maze *a, const meiro_maze *b, meiro_dir last)
{
    REQUIRE(meiro_point_equal(a->size, b->size) && memcmp(a->open, b->open, a->cells) == 0);
    for (meiro_cell cell = 0; cell < a->cells; cell++)
        for (meiro_dir dir = MEIRO_NORTH; dir <= last; dir++)
            REQUIRE(meiro_maze_wall(a, cell, dir) == meiro_maze_wall(b, cell, dir));
}

static void check_drawn(const meiro_maze *maze)
{
    meiro_maze *again = write_and_read(maze, MEIRO_DRAWN);
    REQUIRE(again && again->mark_count == maze->mark_count);
    require_same_walls(maze, again, MEIRO_DOWN);
    REQUIRE(strcmp(maze->title, again->title) == 0);
    REQUIRE(!maze->notes == !again->notes);
    for (size_t i = 0; i < maze->mark_count; i++)
        REQUIRE(meiro_maze_mark(again, maze->marks[i].cell) == maze->marks[i].symbol);
    meiro_maze_free(again);
}

static void check_csv(const meiro_maze *maze)
{
    meiro_maze *again = write_and_read(maze, MEIRO_CSV);
    REQUIRE((again != NULL) == (maze->size.z == 1));
    if (again)
        require_same_walls(maze, again, MEIRO_WEST);
    meiro_maze_free(again);
}

static void check_blocks(const meiro_maze *maze)
{
    meiro_maze *again = write_and_read(maze, MEIRO_BLOCKS);
    for (meiro_cell cell = 0; again && cell < maze->cells; cell++) {
        meiro_point at = meiro_maze_point(maze, cell);
        if (again->cells != maze->cells)
            at = (meiro_point){2 * at.x + 1, 2 * at.y + 1, 2 * at.z};
        REQUIRE(meiro_maze_contains(again, at));
        REQUIRE(again->open[meiro_maze_cell(again, at)] == maze->open[cell]);
    }
    meiro_maze_free(again);
}

static void check_mask(const uint8_t *bytes, size_t length)
{
    FILE *in = fmemopen((void *)bytes, length, "r");
    if (!in)
        return;
    meiro_error error;
    meiro_point size;
    meiro_maze *mask = meiro_read_mask(in, NULL, &size, NULL, &error);
    fclose(in);
    REQUIRE(mask ? meiro_size_check(size, &error) : *error.cause && is_printable(error.cause));
    meiro_maze_free(mask);
}

/* Checksums keep the fuzzer from changing a PNG's pixels, so this makes one: a scale, a width,
 * pixels. */
static meiro_maze *read_as_pixels(const uint8_t *bytes, size_t length)
{
    enum { MOST_PIXELS = 1 << 14 };
    static const uint8_t colours[][3] = {{0, 0, 0},       {255, 255, 255}, {0, 150, 0},
                                         {255, 0, 0},     {0, 0, 120},     {128, 128, 128},
                                         {215, 215, 215}, {40, 40, 40}};
    static uint8_t pixels[MOST_PIXELS], file[2 * MOST_PIXELS + 4096];
    const size_t halves = 2 + bytes[0] % 8, columns = 1 + bytes[1];
    const size_t width = columns * halves / 2, height = (length - 2) / columns * halves / 2;
    if (height == 0 || width * height > MOST_PIXELS)
        return NULL;
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            pixels[y * width + x] = bytes[2 + 2 * y / halves * columns + 2 * x / halves] % 8;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = width,
                       .height = height,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .flags = PNG_IMAGE_FLAG_FAST,
                       .colormap_entries = 8};
    png_alloc_size_t size = sizeof file;
    REQUIRE(png_image_write_to_memory(&image, file, &size, 0, pixels, 0, colours));
    return read_bytes(file, size, bytes[0] & 8 ? "dark" : NULL);
}

/* A first byte of 0x1e stands for pixels, and one of 0x1f for --wall with the next byte. */
static meiro_maze *read_input(const uint8_t *bytes, size_t length)
{
    if (length > 3 && bytes[0] == 0x1e)
        return read_as_pixels(bytes + 1, length - 1);
    if (length > 2 && bytes[0] == 0x1f)
        return read_bytes(bytes + 2, length - 2, (char[]){(char)bytes[1], '\0'});
    return read_bytes(bytes, length, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    check_mask(bytes, length);
    meiro_maze *maze = read_input(bytes, length);
    if (maze) {
        check_drawn(maze);
        check_csv(maze);
        check_blocks(maze);
    }
    meiro_maze_free(maze);
    return 0;
}
