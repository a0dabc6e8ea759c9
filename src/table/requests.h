/* What the table does with a client's messages. */
#ifndef MEIRO_TABLE_REQUESTS_H
#define MEIRO_TABLE_REQUESTS_H

#include "table/state.h"

/*
 * Limits how often something happens. Each time, `clock` is put forward by its cost, and it may run
 * ahead of `now` by `burst_ms`. rate_limit_ends is the time from which there is room again.
 */
static inline void rate_limit_charge(int64_t *clock, int64_t now, int cost_ms)
{
    *clock = (*clock > now ? *clock : now) + cost_ms;
}

static inline int64_t rate_limit_ends(int64_t clock, int burst_ms)
{
    return clock - burst_ms;
}

/* The time before which no more is read from that peer. */
int64_t requests_paused_until(const peer *sender);

/* Carries out one message. A peer that sends a malformed one is dismissed. */
void requests_serve(table *self, peer *sender, decoder *in);

/* Gives the engine a player's command, and tells everyone. `asker` may be NULL. */
bool requests_play(table *self, int player, game_command order, const peer *asker,
                   meiro_error *error);

#endif
