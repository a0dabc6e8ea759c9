/* Several players of the real program at one table. Any failure here fails the test. */
#ifndef MEIRO_TESTS_TABLES_H
#define MEIRO_TESTS_TABLES_H

#include "support/pty.h"

/* "ann", who hosts, then "bob", "cy", "dee" and "eve". */
extern const char *const tables_names[];

/* Makes a folder for the tables and the players' homes, which goes when the test ends. */
const char *tables_enter(void);

/* Starts meiro for a player, who has a home and a guest's name, and waits for its first output. */
pty *tables_start(int player, const char *const *args);

/* Has player 0 run `host_args`, the next players join, and the game begin and show `sign`. */
void tables_begin(pty **players, int count, const char *const *host_args, const char *sign);

/* The process of a host's table, or of ann's; 0 if that is not open. */
pid_t tables_pid_of(const char *host);
pid_t tables_pid(void);

/* Quits each player, and waits until the table has closed. */
void tables_leave(pty **players, int count);

#endif
