/* Reads the leaderboard. Other users wrote its files, so all that is no record is passed over. */
#ifndef MEIRO_STORE_LEADERBOARD_READ_H
#define MEIRO_STORE_LEADERBOARD_READ_H

#include "store/leaderboard.h"

#include <sys/types.h>
#include <time.h>

enum { LEADERBOARD_NAME_SIZE = 33 };

typedef struct leaderboard_player {
    uid_t owner;
    bool guest;
    char name[LEADERBOARD_NAME_SIZE]; /* any bytes, so not safe to print as it is */
    struct timespec written;
    daily_tries games[DAILY_GAMES];
} leaderboard_player;

typedef struct leaderboard {
    leaderboard_player *players; /* each once, however many files they have made */
    size_t count;
} leaderboard;

/* Reads the records of one day. Free `players` whether this succeeds or not. */
bool leaderboard_read(leaderboard *board, uint32_t day, const meiro_progress *progress,
                      meiro_error *error);

#endif
