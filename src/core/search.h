/* The breadth-first search behind routes, farthest cells and statistics. Not public. */
#ifndef MEIRO_CORE_SEARCH_H
#define MEIRO_CORE_SEARCH_H

#include "core/move.h"
#include "core/work_counter.h"

/*
 * What the search knows of a cell. The caller may set MEIRO_TARGET or MEIRO_TAKEN beforehand;
 * once the cell is reached, its state is MEIRO_REACHED plus the direction of the step into it.
 */
enum {
    MEIRO_REACHED = 1 << 3,
    MEIRO_TARGET = 1 << 4, /* the search stops here */
    MEIRO_TAKEN = 1 << 5   /* never counts as the farthest */
};

/* A cell's moves are copied this many at once, used or not, which needs no branch. */
enum { MEIRO_EXITS_COPIED = 8 };

typedef struct meiro_search {
    const meiro_maze *maze;
    uint8_t *states;            /* for each cell; those far from the search are never touched */
    meiro_cell found;           /* the target that ended the last run, or MEIRO_NO_CELL */
    meiro_cell farthest;        /* of the last run, or MEIRO_NO_CELL if all it reached were taken */
    meiro_work_counter counter; /* `done` counts the cells reached by all runs */
    meiro_moves queue;
    /* For each set of faces, the moves through them from cell 0, and how many those are. */
    meiro_move exits[MEIRO_ALL_FACES + 1][MEIRO_EXITS_COPIED];
    uint8_t exit_counts[MEIRO_ALL_FACES + 1];
} meiro_search;

/* Call meiro_search_end afterwards, whether or not this succeeds. */
bool meiro_search_begin(meiro_search *search, const meiro_maze *maze, const char *task,
                        const meiro_progress *progress, meiro_error *error);
void meiro_search_end(meiro_search *search);

/* Spreads from a cell to the nearest target, or over all the cells that it can newly reach. */
bool meiro_search_run(meiro_search *search, meiro_cell from);

/* Counts the steps from where the last run began to its farthest cell, which must exist. */
bool meiro_search_count_steps(meiro_search *search, uint32_t *steps);

/* The step that reached a cell, or MEIRO_NO_DIR where a run began. */
static inline meiro_dir meiro_search_step(const meiro_search *search, meiro_cell cell)
{
    return (meiro_dir)(search->states[cell] - MEIRO_REACHED);
}

#endif
