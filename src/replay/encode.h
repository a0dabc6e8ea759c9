/* Writing the operands of a recording into a list, four bytes to an item, which a save can hold. */
#ifndef MEIRO_REPLAY_ENCODE_H
#define MEIRO_REPLAY_ENCODE_H

#include "core/maze.h"
#include "game/list.h"

enum { ENCODE_ITEM_BYTES = 4 };

/* Starts as (encoder){.items = ...}. The bytes that the last item lacks are zeros. */
typedef struct encoder {
    list *items;
    unsigned used; /* bytes of the last item; 0 when the next byte begins a new item */
    bool failed;   /* memory ran out, and bytes were dropped */
} encoder;

static inline void encode_byte(encoder *out, unsigned byte)
{
    list *items = out->items;
    if (out->used > 0) {
        items->items[items->count - 1] |= (uint32_t)byte << 8 * out->used;
        if (items->stored == items->count)
            items->stored--;
    } else if (!list_push(items, byte)) {
        out->failed = true;
        return;
    }
    out->used = (out->used + 1) % ENCODE_ITEM_BYTES;
}

/* Seven bits to a byte, the low ones first. Every byte but the last has its high bit set. */
void encode_number(encoder *out, uint64_t number);

/* 0, -1, 1, -2 and so on as the numbers 0, 1, 2, 3. */
void encode_signed(encoder *out, int64_t number);

/* The length of as much of the text as fits a buffer of `size` bytes, and then that much. */
void encode_text(encoder *out, const char *text, size_t size);

void encode_size(encoder *out, meiro_point size);

/* The walls of a maze, their designs and its marks. */
void encode_walls(encoder *out, const meiro_maze *maze);

/* A whole CODE_MAZE record. */
void encode_maze(encoder *out, const meiro_maze *maze);

#endif
