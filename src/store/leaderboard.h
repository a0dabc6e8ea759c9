/*
 * The machine's board of today's games: a folder that everyone may write, with a file for each
 * player. The file's owner says whose it is. Only the folder's owner may speak for guests.
 *
 * A player's own record is a private file beside the saves. It is copied to a new file with a
 * random name each time, so no path that another user could have prepared is ever written.
 */
#ifndef MEIRO_STORE_LEADERBOARD_H
#define MEIRO_STORE_LEADERBOARD_H

#include "core/error.h"
#include "store/daily.h"

#define LEADERBOARD_USER_PREFIX "user."   /* and six random characters */
#define LEADERBOARD_GUEST_PREFIX "guest." /* and a name, a dot, and six random characters */

/* MEIRO_BOARD, or the usual folder. */
const char *leaderboard_path(void);

/* Whether that is a folder. If not, the functions below do nothing and succeed. */
bool leaderboard_exists(void);

/* Counts a start of that day's game. */
bool leaderboard_count_start(uint32_t day, daily_game game, meiro_error *error);

/* Adds a result to the player's record, and shows the record. */
bool leaderboard_add(uint32_t day, daily_game game, daily_result result, meiro_error *error);

/* Puts the player's results of that day on the board, or takes them off it. */
bool leaderboard_show_own(uint32_t day, bool shown, meiro_error *error);

#endif
