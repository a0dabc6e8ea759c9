/* Who comes to the table and who goes: knocking, seats, returns and removals. */
#ifndef MEIRO_TABLE_ADMISSION_H
#define MEIRO_TABLE_ADMISSION_H

#include "table/state.h"

/* Deals with a peer that has said who it is. `former_seat` is the one it had, or NO_SEAT. */
void admission_enter(table *self, peer *newcomer, int former_seat);

/* For the host: lets in the one who knocks, or removes anyone, by a member's id. */
void admission_admit(table *self, uint32_t id);
void admission_remove(table *self, uint32_t id);

/* Takes a seat out of the game for good. Its owner may stay and watch. */
void admission_give_up(table *self, int seat_index);

/* Ends a connection, telling it why unless that is NULL. Its seat is kept once the game has begun.
 */
void admission_dismiss(table *self, peer *leaver, const char *why);

/* Tells the rules of the seats of the lobby, or of a game that is resumed. */
void admission_begin_game(table *self, bool resumed);

#endif
