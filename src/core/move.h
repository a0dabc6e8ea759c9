/* A step into a cell, packed into one word for queues and stacks. Not public. */
#ifndef MEIRO_CORE_MOVE_H
#define MEIRO_CORE_MOVE_H

#include "core/maze.h"

/* A hint that memory will soon be needed. */
#ifdef __GNUC__
#define MEIRO_PREFETCH(address) __builtin_prefetch(address)
#else
#define MEIRO_PREFETCH(address) ((void)(address))
#endif

typedef uint32_t meiro_move;

/* Stands for the direction of a first move, which comes from no neighbour. */
#define MEIRO_NO_DIR ((meiro_dir)MEIRO_DIRS)

static inline meiro_move meiro_move_into(meiro_cell cell, meiro_dir dir)
{
    return cell << 3 | dir;
}

static inline meiro_cell meiro_move_cell(meiro_move move)
{
    return move >> 3;
}

static inline meiro_dir meiro_move_dir(meiro_move move)
{
    return (meiro_dir)(move & 7);
}

/* The face by which a step in that direction enters a cell; none for MEIRO_NO_DIR. */
static inline meiro_faces meiro_entry_face(meiro_dir dir)
{
    static const meiro_faces faces[MEIRO_DIRS + 1] = {1 << MEIRO_SOUTH, 1 << MEIRO_WEST,
                                                      1 << MEIRO_NORTH, 1 << MEIRO_EAST,
                                                      1 << MEIRO_DOWN,  1 << MEIRO_UP};
    return faces[dir];
}

/* All zeros is an empty list. The owner frees `items`. */
typedef struct meiro_moves {
    meiro_move *items;
    size_t count, capacity;
} meiro_moves;

/* For meiro_moves_reserve. */
bool meiro_moves_grow(meiro_moves *moves, size_t more, meiro_error *error);

/* Makes room for `more` items after the last. */
static inline bool meiro_moves_reserve(meiro_moves *moves, size_t more, meiro_error *error)
{
    return moves->count + more <= moves->capacity || meiro_moves_grow(moves, more, error);
}

#endif
