#include "replay/decode.h"

#include <string.h>

enum { DESIGN_BITS = 2, DESIGN_MASK = (1 << DESIGN_BITS) - 1 };

bool decode_stop(decoder *in)
{
    in->failed = true;
    in->at = in->end;
    return false;
}

bool decode_check(decoder *in, bool condition, const char *what)
{
    if (!condition && !in->failed) {
        meiro_fail(in->error, 0, "the replay is damaged: %s is wrong", what);
        decode_stop(in);
    }
    return !in->failed;
}

static bool has_left(decoder *in, size_t count, const char *what)
{
    return decode_check(in, (size_t)(in->end - in->at) >= count, what);
}

uint64_t decode_number(decoder *in, uint64_t most, const char *what)
{
    uint64_t number = 0;
    for (unsigned shift = 0; decode_check(in, shift < 64 && in->at < in->end, what); shift += 7) {
        const uint8_t byte = *in->at++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte <= 0x7f)
            return decode_check(in, number <= most, what) ? number : 0;
    }
    return 0;
}

int64_t decode_signed(decoder *in)
{
    const uint64_t number = decode_number(in, UINT64_MAX, "a number");
    return number & 1 ? -(int64_t)(number >> 1) - 1 : (int64_t)(number >> 1);
}

void decode_text(decoder *in, char *text, size_t size)
{
    const size_t length = decode_number(in, size - 1, "a text");
    text[0] = '\0';
    if (!has_left(in, length, "a text"))
        return;
    memcpy(text, in->at, length);
    text[length] = '\0';
    in->at += length;
}

meiro_point decode_size(decoder *in)
{
    meiro_point size;
    size.x = (int32_t)decode_number(in, MEIRO_MAX_SIDE, "a maze's size");
    size.y = (int32_t)decode_number(in, MEIRO_MAX_SIDE, "a maze's size");
    size.z = (int32_t)decode_number(in, MEIRO_MAX_SIDE, "a maze's size");
    decode_check(in, meiro_size_check(size, &(meiro_error){0}), "a maze's size");
    return size;
}

/* The face towards `dir` if the neighbour there, which comes before the cell, is open to it. */
static unsigned near_face(const meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    const unsigned open = maze->open[meiro_maze_step(maze, cell, dir)];
    return (open >> meiro_dir_opposite(dir) & 1U) << dir;
}

static void read_faces(decoder *in, meiro_maze *maze)
{
    const meiro_point size = maze->size;
    unsigned outside = 0;
    meiro_cell cell = 0;
    for (int32_t z = 0; z < size.z; z++) {
        for (int32_t y = 0; y < size.y; y++) {
            const unsigned outer = (y == size.y - 1 ? 2U : 0) | (z == size.z - 1 ? 4U : 0);
            for (int32_t x = 0; x < size.x; x++, cell++) {
                const unsigned far = (unsigned)in->at[cell / 2] >> cell % 2 * 4;
                outside |= far & (x == size.x - 1 ? outer | 1U : outer);
                maze->open[cell] =
                    (meiro_faces)((far & 1) << MEIRO_EAST | (far >> 1 & 1) << MEIRO_SOUTH |
                                  (far >> 2 & 1) << MEIRO_UP |
                                  (x > 0 ? near_face(maze, cell, MEIRO_WEST) : 0) |
                                  (y > 0 ? near_face(maze, cell, MEIRO_NORTH) : 0) |
                                  (z > 0 ? near_face(maze, cell, MEIRO_DOWN) : 0));
            }
        }
    }
    in->at += (maze->cells + 1) / 2;
    decode_check(in, !outside, "a maze's outer wall");
}

/* The next cell of a list of designs or marks, which is *next or a later one. */
static meiro_cell read_cell(decoder *in, const meiro_maze *maze, meiro_cell *next)
{
    const meiro_cell cell = *next + (meiro_cell)decode_number(in, maze->cells, "a cell");
    *next = cell + 1;
    return decode_check(in, cell < maze->cells, "a cell") ? cell : 0;
}

static void read_designs(decoder *in, meiro_maze *maze)
{
    meiro_cell next = 0;
    for (uint64_t designs; (designs = decode_number(in, UINT16_MAX, "a wall's design"));) {
        const meiro_cell cell = read_cell(in, maze, &next);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++, designs >>= DESIGN_BITS) {
            const meiro_wall wall = (meiro_wall)(MEIRO_WALL + (designs & DESIGN_MASK));
            if (wall != MEIRO_WALL && decode_check(in, wall <= MEIRO_WALL_3, "a wall's design") &&
                !meiro_maze_set_wall(maze, cell, dir, wall, in->error))
                decode_stop(in);
        }
    }
}

static void read_marks(decoder *in, meiro_maze *maze)
{
    meiro_cell next = 0;
    for (char symbol; (symbol = (char)decode_number(in, '~', "a mark"));) {
        const meiro_cell cell = read_cell(in, maze, &next);
        if (decode_check(in, symbol >= ' ', "a mark") &&
            !meiro_maze_set_mark(maze, cell, symbol, in->error))
            decode_stop(in);
    }
}

meiro_maze *decode_walls(decoder *in, meiro_point size)
{
    /* This comes first, so that a small file cannot ask for much memory. */
    if (!has_left(in, ((size_t)size.x * (size_t)size.y * (size_t)size.z + 1) / 2, "a maze's size"))
        return NULL;
    meiro_maze *maze = meiro_maze_new(size, in->error);
    if (!maze) {
        decode_stop(in);
        return NULL;
    }
    read_faces(in, maze);
    read_designs(in, maze);
    read_marks(in, maze);
    if (!in->failed)
        return maze;
    meiro_maze_free(maze);
    return NULL;
}
