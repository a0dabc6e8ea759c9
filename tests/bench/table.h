/* Measurements, and the table that they are printed in. Any failure ends the run. */
#ifndef MEIRO_BENCH_TABLE_H
#define MEIRO_BENCH_TABLE_H

#include "core/error.h"

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

/* Milliseconds on a clock that never steps. */
double clock_ms(void);

/* All zeros is empty. */
typedef struct sample {
    size_t count;
    double values[4096];
} sample;

void sample_add(sample *taken, double value);
double sample_sum(const sample *taken);
double sample_mean(const sample *taken);

/* The value that this share of the sample lies below: 0.5 gives the median. Sorts it. */
double sample_quantile(sample *taken, double share);

typedef struct target {
    enum { NO_TARGET, AT_MOST, AT_LEAST } sense;
    double bound;
} target;

#define MOST(bound) ((target){AT_MOST, bound})
#define LEAST(bound) ((target){AT_LEAST, bound})
#define UNJUDGED ((target){NO_TARGET, 0})

void table_heading(const char *text);

/* A figure or a bound that is NAN rests on a peer that is not installed, and gets no verdict. */
void table_row(double figure, const char *unit, target goal, const char *format, ...)
    MEIRO_PRINTF(4, 5);

/* Unless the condition holds, prints the cause and exits. */
void require(bool condition, const char *format, ...) MEIRO_PRINTF(2, 3);

#endif
