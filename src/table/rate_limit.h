/*
 * Limits how often something happens. Each time, a clock is put forward by its cost, and that clock
 * may run ahead of the real one by a burst. All are in milliseconds, as term_now gives them.
 */
#ifndef MEIRO_TABLE_RATE_LIMIT_H
#define MEIRO_TABLE_RATE_LIMIT_H

#include <stdbool.h>
#include <stdint.h>

static inline void rate_limit_charge(int64_t *clock, int64_t now, int cost_ms)
{
    *clock = (*clock > now ? *clock : now) + cost_ms;
}

/* The time from which there is room again. */
static inline int64_t rate_limit_ends(int64_t clock, int burst_ms)
{
    return clock - burst_ms;
}

/* Charges for one more, unless there is no room for it now. */
static inline bool rate_limit_allows(int64_t *clock, int64_t now, int cost_ms, int burst_ms)
{
    const bool has_room = now >= rate_limit_ends(*clock, burst_ms);
    if (has_room)
        rate_limit_charge(clock, now, cost_ms);
    return has_room;
}

#endif
