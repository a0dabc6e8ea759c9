/*
 * Where tables meet: sockets named meiro-table.GAME.HOST.RANDOM, in $MEIRO_TABLES or else in /tmp.
 * Nobody can take a name in advance, since it is random, and /tmp lets nobody remove another's.
 * A name proves nothing, so a table counts only if the kernel says that its host is listening.
 */
#ifndef MEIRO_TABLE_MEETING_H
#define MEIRO_TABLE_MEETING_H

#include "engine/seating.h"

#include <limits.h>

enum { MEETING_GAME_SIZE = 16, MEETING_MAX_TABLES = 128 };

typedef struct open_table {
    char host[PERSON_NAME_SIZE];
    char game[MEETING_GAME_SIZE]; /* lower-case letters */
} open_table;

/* One table for each host, in the order of their names. */
typedef struct open_tables {
    int count;
    open_table items[MEETING_MAX_TABLES];
} open_tables;

/* It never waits. A folder that cannot be read has no tables. */
void meeting_list(open_tables *found);

/* A socket that does not block, connected to that host's table, or -1. Sets *user to the host's. */
int meeting_connect(const char *host, uint32_t *user);

bool meeting_is_open(const char *host);

/* A socket that does not block, listening as this person's table at `path`, or -1. */
int meeting_listen(const char *game, char path[PATH_MAX], meiro_error *error);

#endif
