/* Lets the library's inner loops report their progress at almost no cost. Not public. */
#ifndef MEIRO_CORE_WORK_COUNTER_H
#define MEIRO_CORE_WORK_COUNTER_H

#include "core/error.h"

/* A few milliseconds even where every tick misses the cache. */
enum { MEIRO_TICKS_PER_REPORT = 1 << 14 };

typedef struct meiro_work_counter {
    const meiro_progress *progress;
    meiro_error *error;
    const char *task;
    uint32_t total;
    uint32_t done;  /* raised by the work itself */
    uint32_t ticks; /* since the last report */
} meiro_work_counter;

/* Counts effort, in units of about one cell's work. False, with the error set, if cancelled. */
static inline bool meiro_work_tick(meiro_work_counter *counter, uint32_t ticks)
{
    counter->ticks += ticks;
    if (counter->ticks < MEIRO_TICKS_PER_REPORT)
        return true;
    counter->ticks = 0;
    return meiro_progress_report(counter->progress, counter->task, counter->done, counter->total,
                                 counter->error);
}

/* meiro_work_tick, which also adds that much to `done`. */
static inline bool meiro_work_advance(meiro_work_counter *counter, uint32_t done)
{
    counter->done += done;
    return meiro_work_tick(counter, done);
}

#endif
