/*
 * The table's loop. Each turn reads at most one message from each peer, commits the save, and only
 * then sends what those caused. So nobody is shown a move that is not stored. It never waits for a
 * peer, and with nothing due it sleeps until one speaks.
 */
#ifndef MEIRO_TABLE_SERVER_H
#define MEIRO_TABLE_SERVER_H

#include "table/state.h"

/*
 * Takes over a game whose seating has its host: a new one, which starts in the lobby, or one that
 * was loaded. The caller may then set `listener` and `socket_path`.
 */
void server_init(table *self, const table_kind *kind, engine *game);

/* Takes over a connected socket that does not block, or closes it if there is no room. */
void server_add_peer(table *self, int socket, uint32_t user);

/* One turn, which sleeps first only if `may_sleep`. False once the table is to close. */
bool server_turn(table *self, bool may_sleep);

/* Lets go of the save and the socket's name, and only then of the peers. */
void server_close(table *self);

#endif
