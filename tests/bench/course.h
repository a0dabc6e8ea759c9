/* Games with the keys that play them, worked out beforehand from the same seeds. */
#ifndef MEIRO_BENCH_COURSE_H
#define MEIRO_BENCH_COURSE_H

#include "bench/probe.h"
#include "core/maze.h"

typedef struct course {
    char size[32]; /* empty for a quest */
    char seed[24];
    char keys[1024];
    int steps; /* that the keys take */
} course;

/* The turns, pitches and advances of the shortest route, to a step short of the goal at most. */
course course_walk(meiro_point size, uint64_t seed, int most_keys);

/* What the bot does as a warrior with no tricks, until a dialog would open. */
course course_quest(uint64_t seed, int most_keys);

/* Starts the game with animation off, and then with any of options.args. */
void course_start(probe *p, const course *plan, pty_options options);

#endif
