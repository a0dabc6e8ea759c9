#include "replay/encode.h"

#include "replay/codes.h"

#include <string.h>

void encode_number(encoder *out, uint64_t number)
{
    for (; number > 0x7f; number >>= 7)
        encode_byte(out, 0x80 | (number & 0x7f));
    encode_byte(out, (unsigned)number);
}

void encode_signed(encoder *out, int64_t number)
{
    encode_number(out, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

void encode_text(encoder *out, const char *text, size_t size)
{
    const size_t length = strnlen(text, size - 1);
    encode_number(out, length);
    for (size_t i = 0; i < length; i++)
        encode_byte(out, (unsigned char)text[i]);
}

/* A bit each for east, south and up. The cell's neighbours tell of its other three faces. */
static unsigned far_faces(const meiro_maze *maze, meiro_cell cell)
{
    const unsigned open = cell < maze->cells ? maze->open[cell] : 0;
    return (open >> MEIRO_EAST & 1) | (open >> MEIRO_SOUTH & 1) << 1 | (open >> MEIRO_UP & 1) << 2;
}

/* Designs and marks are lists of a value and the gap from the cell before, which end at a 0. */
void encode_walls(encoder *out, const meiro_maze *maze)
{
    for (meiro_cell cell = 0; cell < maze->cells; cell += 2)
        encode_byte(out, far_faces(maze, cell) | far_faces(maze, cell + 1) << 4);

    meiro_cell next = 0;
    for (meiro_cell cell = 0; maze->designs && cell < maze->cells; cell++) {
        if (maze->designs[cell]) {
            encode_number(out, maze->designs[cell]);
            encode_number(out, cell - next);
            next = cell + 1;
        }
    }
    encode_number(out, 0);

    next = 0;
    for (size_t i = 0; i < maze->mark_count; i++) {
        encode_number(out, (unsigned char)maze->marks[i].symbol);
        encode_number(out, maze->marks[i].cell - next);
        next = maze->marks[i].cell + 1;
    }
    encode_number(out, 0);
}

void encode_size(encoder *out, meiro_point size)
{
    encode_number(out, (uint64_t)size.x);
    encode_number(out, (uint64_t)size.y);
    encode_number(out, (uint64_t)size.z);
}

void encode_maze(encoder *out, const meiro_maze *maze)
{
    encode_byte(out, CODE_MAZE);
    encode_size(out, maze->size);
    encode_walls(out, maze);
}
