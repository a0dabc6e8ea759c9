/* What the table does with a client's messages. */
#ifndef MEIRO_TABLE_REQUESTS_H
#define MEIRO_TABLE_REQUESTS_H

#include "table/state.h"

/* The time before which no more is read from that peer. */
int64_t requests_paused_until(const peer *sender);

/* Carries out one message. A peer that sends a malformed one is dismissed. */
void requests_serve(table *self, peer *sender, decoder *in);

/* Gives the engine a player's command, and tells everyone. `asker` may be NULL. */
bool requests_play(table *self, int player, game_command order, const peer *asker,
                   meiro_error *error);

#endif
