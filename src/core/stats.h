/* Counts that describe a maze's texture. */
#ifndef MEIRO_CORE_STATS_H
#define MEIRO_CORE_STATS_H

#include "core/maze.h"

typedef struct meiro_stats {
    uint32_t cells;       /* those that are not rock */
    uint32_t passages;    /* open faces, each counted once */
    uint32_t shafts;      /* the vertical passages */
    uint32_t dead_ends;   /* cells with one open face */
    uint32_t junctions;   /* cells with three or more */
    uint32_t loops;       /* passages that could be closed without cutting any cell off */
    uint32_t unreachable; /* cells with no route from the start */
} meiro_stats;

/* From a start in rock, or from MEIRO_NO_CELL, every cell is unreachable. */
bool meiro_measure(const meiro_maze *maze, meiro_cell start, meiro_stats *stats,
                   const meiro_progress *progress, meiro_error *error);

#endif
