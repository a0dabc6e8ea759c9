/* The folder that a run works in, and that is the home of every program it starts. */
#ifndef MEIRO_BENCH_SCRATCH_H
#define MEIRO_BENCH_SCRATCH_H

#include "core/error.h"

/* Makes the folder, to be removed at exit, and goes there. $TOP is then the top of the tree. */
void scratch_enter(void);

const char *scratch_home(void);

/* Removes everything in it, saved games too. */
void scratch_clear(void);

typedef struct command_cost {
    double ms, peak_bytes;
} command_cost;

/* Runs a line of sh, made as by printf, which must succeed. */
command_cost scratch_run(const char *format, ...) MEIRO_PRINTF(1, 2);

#endif
