/* Grows the maze from one cell, through walls drawn at random from its whole frontier. */
#include "core/generators/carver.h"

#include <stdlib.h>

/* The frontier keeps a list for each sum of these, so that all moves in a list weigh the same. */
enum { VERTICAL = 1, STRAIGHT = 2, KINDS = 4 };

/*
 * Moves are drawn several at a time, so that their cache misses overlap. A handful is too small a
 * part of the frontier to change the maze's texture.
 */
enum { MOST_AT_ONCE = 64, FRONTIER_PER_DRAW = 256 };

typedef struct frontier {
    meiro_moves lists[KINDS];
    uint64_t weights[KINDS];
    size_t count;
} frontier;

/* Carves a cell and adds the moves out of it. The lists must have room. */
static void grow(meiro_maze *maze, frontier *edge, meiro_move move)
{
    const meiro_cell cell = meiro_move_cell(move);
    const meiro_dir last = meiro_move_dir(move);
    const unsigned ways = meiro_uncarved_among(maze, cell, meiro_carve_into(maze, cell, last));
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        meiro_moves *list =
            &edge->lists[meiro_dir_is_vertical(dir) * VERTICAL + (dir == last) * STRAIGHT];
        list->items[list->count] = meiro_move_into(meiro_maze_step(maze, cell, dir), dir);
        list->count += ways >> dir & 1;
    }
    edge->count += (size_t)meiro_faces_count((meiro_faces)ways);
}

/* Takes one move out of a frontier that has some. */
static meiro_move draw(frontier *edge, meiro_random *random)
{
    uint64_t ends[KINDS], total = 0;
    for (int kind = 0; kind < KINDS; kind++)
        ends[kind] = total += edge->weights[kind] * edge->lists[kind].count;
    meiro_moves *list;
    if (total > 0) {
        const uint64_t point = meiro_random_next(random) % total;
        list = &edge->lists[(point >= ends[0]) + (point >= ends[1]) + (point >= ends[2])];
    } else { /* Only straight moves of weight 0 are left. */
        list = &edge->lists[edge->lists[STRAIGHT].count ? STRAIGHT : STRAIGHT + VERTICAL];
    }
    meiro_move *slot = &list->items[meiro_random_below(random, (uint32_t)list->count)];
    const meiro_move move = *slot;
    *slot = list->items[--list->count];
    edge->count--;
    return move;
}

static bool is_new(const meiro_maze *maze, meiro_move move)
{
    return maze->open[meiro_move_cell(move)] & MEIRO_UNCARVED;
}

static bool spread(meiro_carver *carver, frontier *edge)
{
    meiro_maze *maze = &carver->maze;
    meiro_move moves[MOST_AT_ONCE] = {
        meiro_move_into(meiro_random_below(&carver->random, maze->cells), MEIRO_NO_DIR)};
    for (size_t drawn = 1; drawn > 0;) {
        for (int kind = 0; kind < KINDS; kind++)
            if (!meiro_moves_reserve(&edge->lists[kind], drawn * MEIRO_DIRS, carver->pace.error))
                return false;
        size_t fresh = 0;
        for (size_t i = 0; i < drawn; i++) {
            moves[fresh] = moves[i];
            fresh += is_new(maze, moves[i]);
        }
        for (size_t i = 0; i < fresh; i++) {
            if (is_new(maze, moves[i])) { /* Two of them may lead into one cell. */
                grow(maze, edge, moves[i]);
                carver->pace.done++;
            }
        }
        if (!meiro_pace_tick(&carver->pace, (uint32_t)drawn))
            return false;
        for (drawn = 0; drawn < MOST_AT_ONCE && drawn * FRONTIER_PER_DRAW < edge->count; drawn++)
            moves[drawn] = draw(edge, &carver->random);
    }
    return true;
}

bool meiro_prim(meiro_carver *carver)
{
    frontier edge = {0};
    for (int kind = 0; kind < KINDS; kind++)
        edge.weights[kind] = meiro_carver_weight(carver, kind & VERTICAL, kind & STRAIGHT);
    const bool ok = meiro_carver_fill(carver) && spread(carver, &edge);
    for (int kind = 0; kind < KINDS; kind++)
        free(edge.lists[kind].items);
    return ok;
}
