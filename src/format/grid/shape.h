/* Which of two symbols is wall, judged by the shape that each makes. */
#ifndef MEIRO_FORMAT_GRID_SHAPE_H
#define MEIRO_FORMAT_GRID_SHAPE_H

#include "format/input.h"

/* A box of symbols. */
typedef struct meiro_symbols {
    const uint8_t *cells;
    meiro_point size;
    size_t start, goal; /* indexes into `cells`, or SIZE_MAX */
} meiro_symbols;

/* Whether a symbol goes most of the way round the box. */
bool meiro_shape_is_border(const meiro_symbols *box, uint8_t symbol);

/*
 * Sets *wall to the one of two symbols that makes a maze, or to 0 where both do or neither does.
 * `usual` is the one that is more often wall, and `unusual_is_floor` says that the other is far
 * more often floor, as 0 is. False if memory runs out.
 */
bool meiro_shape_choose(const meiro_symbols *box, uint8_t usual, uint8_t unusual,
                        bool unusual_is_floor, uint8_t *wall);

#endif
