/* Where wall begins and ends along each axis of a picture, summed over the other axis. */
#ifndef MEIRO_FORMAT_PNG_EDGES_H
#define MEIRO_FORMAT_PNG_EDGES_H

#include "format/png/ink.h"

typedef struct meiro_edge {
    int32_t place;         /* from the start of the box, up to its length inclusive */
    uint32_t begins, ends; /* on how many lines wall does so there */
} meiro_edge;

typedef struct meiro_profile {
    int32_t length;
    meiro_edge *edges; /* in order; the first and the last are at the ends */
    size_t edge_count;
    uint64_t inner;                 /* the sum of their counts, but for those two */
    uint32_t *wall_runs, *gap_runs; /* how many stretches have each length */
    double wall;                    /* the usual thickness of a wall */
    bool is_tiled;                  /* hardly any stretch of wall is longer than that */
    int32_t gap;                    /* the usual width of a passage, or `length` if there is none */
    int32_t least_gap;              /* the least that is not rare */
} meiro_profile;

/* False if memory runs out. Free the profiles whatever this returns. */
bool meiro_profiles_measure(const meiro_ink *ink, meiro_profile both[MEIRO_AXES]);
void meiro_profiles_free(meiro_profile both[MEIRO_AXES]);

#endif
