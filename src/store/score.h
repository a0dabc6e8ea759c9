/* The result of a finished game, and a list of those. */
#ifndef MEIRO_STORE_SCORE_H
#define MEIRO_STORE_SCORE_H

#include "core/maze.h"

enum { SCORE_NAME_SIZE = 32 };

#define SCORE_NO_ROUTE UINT32_MAX

/* The texts are any bytes, so not safe to print as they are. */
typedef struct score {
    uint64_t id; /* of the game, and of its save */
    char kind[SCORE_NAME_SIZE];
    char title[MEIRO_TITLE_SIZE];
    char outcome[MEIRO_TITLE_SIZE];
    char generator[SCORE_NAME_SIZE]; /* empty for a maze from a file */
    uint32_t steps;
    uint32_t shortest; /* or SCORE_NO_ROUTE */
    uint32_t points;
    uint32_t cleared; /* a quest's mazes that are behind the hero; for the board, and not stored */
    uint32_t rules;   /* the version of the game's rules that it was played under, from 1 */
    uint32_t rank;    /* the level of difficulty, from 0 */
    uint64_t play_ms;
    meiro_point size;
    bool seeded, assisted;
    uint64_t seed;
    int64_t date; /* in seconds since 1970 */
} score;

typedef struct scores {
    score *results; /* newest first */
    size_t count, capacity;
} scores;

/* False, changing nothing, when out of memory. */
bool scores_append(scores *table, const score *result);

void scores_free(scores *table);

#endif
