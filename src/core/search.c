/*
 * A cell is tested when it leaves the queue, not when it joins. In a perfect maze the test then
 * always passes, so nothing is mispredicted and the cache misses of many cells overlap.
 */
#include "core/search.h"

#include <stdlib.h>
#include <string.h>

enum {
    BATCH = 1024, /* moves tried between two checks of the queue's room */
    AHEAD = 64    /* how many moves early a cell is fetched into the cache */
};

bool meiro_search_begin(meiro_search *search, const meiro_maze *maze, const char *task,
                        const meiro_progress *progress, meiro_error *error)
{
    *search = (meiro_search){
        .maze = maze,
        .states = calloc(maze->cells, sizeof *search->states),
        .counter = {.progress = progress, .error = error, .task = task, .total = maze->cells},
    };
    for (unsigned faces = 0; faces <= MEIRO_ALL_FACES; faces++)
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (faces & meiro_face(dir))
                search->exits[faces][search->exit_counts[faces]++] =
                    meiro_move_into(meiro_maze_step(maze, 0, dir), dir);
    return search->states || meiro_fail_memory(error);
}

void meiro_search_end(meiro_search *search)
{
    free(search->states);
    free(search->queue.items);
}

static void queue_exits(meiro_move *restrict moves, const meiro_move *restrict exits,
                        meiro_cell cell)
{
    for (int i = 0; i < MEIRO_EXITS_COPIED; i++)
        moves[i] = exits[i] + meiro_move_into(cell, 0);
}

/* Tries up to BATCH moves from `first` in the queue on, and returns how many. */
static size_t search_batch(meiro_search *search, size_t first)
{
    const meiro_faces *open = search->maze->open;
    uint8_t *states = search->states;
    meiro_move *queue = search->queue.items;
    size_t head = first, tail = search->queue.count;
    meiro_cell farthest = search->farthest;
    uint32_t reached = 0;
    while (head < tail && head < first + BATCH) {
        const meiro_cell soon = meiro_move_cell(queue[head + AHEAD < tail ? head + AHEAD : head]);
        MEIRO_PREFETCH(&states[soon]);
        MEIRO_PREFETCH(&open[soon]);
        const meiro_cell cell = meiro_move_cell(queue[head]);
        const meiro_dir dir = meiro_move_dir(queue[head++]);
        const unsigned state = states[cell];
        if (state & MEIRO_REACHED)
            continue;
        const unsigned onward = open[cell] & ~(unsigned)meiro_entry_face(dir);
        states[cell] = (uint8_t)(MEIRO_REACHED + dir);
        reached++;
        if (state == 0) {
            farthest = cell;
        } else if (state == MEIRO_TARGET) {
            search->found = cell;
            break;
        }
        queue_exits(&queue[tail], search->exits[onward], cell);
        tail += search->exit_counts[onward];
    }
    search->queue.count = tail;
    search->farthest = farthest;
    search->counter.done += reached;
    return head - first;
}

bool meiro_search_run(meiro_search *search, meiro_cell from)
{
    meiro_moves *queue = &search->queue;
    search->found = search->farthest = MEIRO_NO_CELL;
    queue->count = 0;
    if (!meiro_moves_reserve(queue, 1, search->counter.error))
        return false;
    queue->items[queue->count++] = meiro_move_into(from, MEIRO_NO_DIR);
    for (size_t head = 0; head < queue->count && search->found == MEIRO_NO_CELL;) {
        /* Dropping the spent moves keeps the queue near the size of the frontier. */
        if (head > queue->count / 2) {
            queue->count -= head;
            memcpy(queue->items, &queue->items[head], queue->count * sizeof *queue->items);
            head = 0;
        }
        if (!meiro_moves_reserve(queue, (size_t)BATCH * MEIRO_EXITS_COPIED, search->counter.error))
            return false;
        const size_t tried = search_batch(search, head);
        head += tried;
        if (!meiro_work_tick(&search->counter, (uint32_t)tried))
            return false;
    }
    return true;
}

bool meiro_search_count_steps(meiro_search *search, uint32_t *steps)
{
    *steps = 0;
    for (meiro_cell cell = search->farthest; meiro_search_step(search, cell) != MEIRO_NO_DIR;
         ++*steps) {
        cell -= (meiro_cell)search->maze->stride[meiro_search_step(search, cell)];
        if (!meiro_work_tick(&search->counter, 1))
            return false;
    }
    return true;
}
