/* A note of whose table this person has a seat at, for `meiro resume`. Failures are ignored. */
#ifndef MEIRO_TABLE_BOOKMARK_H
#define MEIRO_TABLE_BOOKMARK_H

#include "engine/seating.h"

void bookmark_write(const char *host);
void bookmark_remove(void);

/* False unless there is one that was written after `time`, in nanoseconds since 1970. */
bool bookmark_read(char host[PERSON_NAME_SIZE], int64_t time);

#endif
