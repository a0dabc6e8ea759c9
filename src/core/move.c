#include "core/move.h"

#include <stdlib.h>

bool meiro_moves_grow(meiro_moves *moves, size_t more, meiro_error *error)
{
    const size_t capacity = 2 * (moves->count + more);
    meiro_move *items = realloc(moves->items, capacity * sizeof *items);
    if (!items)
        return meiro_fail_memory(error);
    moves->items = items;
    moves->capacity = capacity;
    return true;
}
