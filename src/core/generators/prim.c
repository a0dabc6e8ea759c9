/* Grows the maze from one cell, through walls drawn at random from its whole frontier. */
#include "core/generators/carver.h"

#include <stdlib.h>

/* The frontier keeps a list for each sum of these, so that all moves in a list weigh the same. */
enum { VERTICAL = 1, STRAIGHT = 2, KINDS = 4 };

/*
 * Moves are drawn several at a time, so that their cache misses overlap. A batch is too small a
 * part of the frontier to change the maze's texture.
 */
enum { MOST_AT_ONCE = 128, FRONTIER_PER_DRAW = 256 };

typedef struct frontier {
    meiro_moves lists[KINDS];
    uint64_t weights[KINDS];
} frontier;

/* Carves a cell and adds the moves out of it. The lists must have room. */
static void grow(meiro_carver *carver, frontier *edge, meiro_move move)
{
    meiro_maze *maze = &carver->maze;
    const meiro_cell cell = meiro_move_cell(move);
    const meiro_dir last = meiro_move_dir(move);
    const unsigned ways = meiro_uncarved_among(carver, cell, meiro_carve_into(maze, cell, last));
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        meiro_moves *list =
            &edge->lists[meiro_dir_is_vertical(dir) * VERTICAL + (dir == last) * STRAIGHT];
        list->items[list->count] = meiro_move_into(meiro_maze_step(maze, cell, dir), dir);
        list->count += ways >> dir & 1;
    }
    carver->counter.done++;
}

/* Takes a batch of moves out of the frontier, and returns how many: 0 only if it is empty. */
static size_t draw(frontier *edge, meiro_random *random, meiro_move moves[MOST_AT_ONCE])
{
    uint64_t ends[KINDS], total = 0;
    size_t size = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        ends[kind] = total += edge->weights[kind] * edge->lists[kind].count;
        size += edge->lists[kind].count;
    }
    meiro_move *slots[MOST_AT_ONCE], *lasts[MOST_AT_ONCE];
    size_t drawn = 0;
    for (; drawn < MOST_AT_ONCE && drawn * FRONTIER_PER_DRAW < size; drawn++) {
        /* With no total, only straight moves of weight 0 are left. */
        int kind = edge->lists[STRAIGHT].count ? STRAIGHT : STRAIGHT + VERTICAL;
        if (total > 0) {
            const uint64_t point = meiro_random_next(random) % total;
            kind = (point >= ends[0]) + (point >= ends[1]) + (point >= ends[2]);
        }
        meiro_moves *list = &edge->lists[kind];
        if (list->count == 0)
            break;
        slots[drawn] = &list->items[meiro_random_below(random, (uint32_t)list->count)];
        lasts[drawn] = &list->items[--list->count];
        MEIRO_PREFETCH(slots[drawn]);
    }
    for (size_t i = 0; i < drawn; i++) {
        moves[i] = *slots[i];
        *slots[i] = *lasts[i];
    }
    return drawn;
}

static bool is_new(const meiro_maze *maze, meiro_move move)
{
    return maze->open[meiro_move_cell(move)] & MEIRO_UNCARVED;
}

/* Keeps the moves into uncarved cells, and returns how many. */
static size_t keep_new(const meiro_maze *maze, meiro_move moves[], size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        MEIRO_PREFETCH(&maze->open[meiro_move_cell(moves[i])]);
    for (size_t i = 0; i < count; i++) {
        moves[kept] = moves[i];
        kept += is_new(maze, moves[i]);
    }
    for (size_t i = 0; i < kept; i++)
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            const meiro_cell next = meiro_maze_step(maze, meiro_move_cell(moves[i]), dir);
            MEIRO_PREFETCH(&maze->open[next < maze->cells ? next : 0]);
        }
    return kept;
}

static bool spread(meiro_carver *carver, frontier *edge, meiro_cell root)
{
    const meiro_maze *maze = &carver->maze;
    meiro_move moves[MOST_AT_ONCE] = {meiro_move_into(root, MEIRO_NO_DIR)};
    for (size_t drawn = 1; drawn > 0; drawn = draw(edge, &carver->random, moves)) {
        const size_t kept = keep_new(maze, moves, drawn);
        for (int kind = 0; kind < KINDS; kind++)
            if (!meiro_moves_reserve(&edge->lists[kind], kept * MEIRO_DIRS, carver->counter.error))
                return false;
        for (size_t i = 0; i < kept; i++)
            if (is_new(maze, moves[i])) /* Two of them may lead into one cell. */
                grow(carver, edge, moves[i]);
        if (!meiro_work_tick(&carver->counter, (uint32_t)drawn))
            return false;
    }
    return true;
}

bool meiro_prim(meiro_carver *carver)
{
    frontier edge = {0};
    for (int kind = 0; kind < KINDS; kind++)
        edge.weights[kind] = meiro_carver_weight(carver, kind & VERTICAL, kind & STRAIGHT);
    meiro_roots roots = {0};
    bool ok = meiro_carver_fill(carver);
    while (ok && meiro_carver_next_root(carver, &roots))
        ok = spread(carver, &edge, roots.cell);
    for (int kind = 0; kind < KINDS; kind++)
        free(edge.lists[kind].items);
    return ok && !roots.cancelled;
}
