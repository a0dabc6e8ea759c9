/* Lets the library's inner loops report their progress at almost no cost. Not public. */
#ifndef MEIRO_CORE_PACE_H
#define MEIRO_CORE_PACE_H

#include "core/error.h"

/* A few milliseconds even where every tick misses the cache. */
enum { MEIRO_TICKS_PER_REPORT = 1 << 14 };

typedef struct meiro_pace {
    const meiro_progress *progress;
    meiro_error *error;
    const char *task;
    uint32_t total;
    uint32_t done;  /* raised by the work itself */
    uint32_t ticks; /* since the last report */
} meiro_pace;

/* Counts effort, in units of about one cell's work. False, with the error set, if cancelled. */
static inline bool meiro_pace_tick(meiro_pace *pace, uint32_t ticks)
{
    pace->ticks += ticks;
    if (pace->ticks < MEIRO_TICKS_PER_REPORT)
        return true;
    pace->ticks = 0;
    return meiro_progress_report(pace->progress, pace->task, pace->done, pace->total, pace->error);
}

/* meiro_pace_tick, for effort that brought the end as much nearer. */
static inline bool meiro_pace_advance(meiro_pace *pace, uint32_t done)
{
    pace->done += done;
    return meiro_pace_tick(pace, done);
}

#endif
