/* A table and its clients inside one process, joined by socket pairs. Any failure aborts. */
#ifndef MEIRO_TESTS_LOCAL_TABLE_H
#define MEIRO_TESTS_LOCAL_TABLE_H

#include "table/client.h"
#include "table/server.h"

/* Opens the lobby of a game whose host is this process's user. A race is in a maze of `size`. */
void local_table_open(table *host, const table_kind *kind, meiro_point size, bool open);

/* Connects a client, which the table takes for that Unix user's, and lets the table answer. */
void local_table_join(table *host, client *who, uint32_t user, entry_wish wish);

/* Has the table read all that waits, with no limit on its rate, and ends any countdown. */
void local_table_run(table *host);

/* local_table_run, and then the client reads all that waits. Returns its last news, if any. */
client_news local_table_read(table *host, client *who);

#endif
