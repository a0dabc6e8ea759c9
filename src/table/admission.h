/* Who comes to the table and who goes: knocking, seats, returns and removals. */
#ifndef MEIRO_TABLE_ADMISSION_H
#define MEIRO_TABLE_ADMISSION_H

#include "table/state.h"

/* Deals with a peer that has said who it is. `former_seat` is the one it had, or NO_SEAT. */
void admission_enter(table *self, peer *newcomer, int former_seat);

/* For the host: lets in the one who knocks, or removes anyone, by a member's id. */
void admission_admit(table *self, uint32_t id);
void admission_remove(table *self, uint32_t id);

/* Takes a player's seat out of the game. They stay, and watch the next player. */
void admission_give_up(table *self, const peer *player);

/* Takes the seats that have not finished out of the game, if table_seat_may_end allows it. */
void admission_end_game(table *self, const peer *player);

/* Ends a connection, and tells it `why` unless that is NULL. Outside the lobby it keeps its seat.
 */
void admission_dismiss(table *self, peer *leaver, const char *why);

/* Starts play. The rules are told who sat down in the lobby, unless `resumed`, and who is away. */
void admission_begin_game(table *self, bool resumed);

#endif
