/* Who this process plays for, and who is at the other end of a socket. */
#ifndef MEIRO_TABLE_IDENTITY_H
#define MEIRO_TABLE_IDENTITY_H

#include "engine/seating.h"

person identity_own(void);

/*
 * A Unix user. `guest` is the name that a process of that user gave as its guest's. It is believed
 * only of this process's own user, who as a guest can run nothing but meiro.
 */
person identity_of(uint32_t user, const char *guest);

/* The user that the kernel reports for the other end of a connected socket. */
bool identity_of_peer(int socket, uint32_t *user);

/* The `home` of a seat that this process takes. */
uint32_t identity_home(void);

#endif
