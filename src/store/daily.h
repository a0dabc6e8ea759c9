/*
 * One player's tries at today's maze and today's quest, and the text that holds them. The text has
 * a line that names the format, a line with `file`, and then only numbers.
 */
#ifndef MEIRO_STORE_DAILY_H
#define MEIRO_STORE_DAILY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DAILY_FILE_SIZE = 32, DAILY_TEXT_SIZE = 512 };

typedef enum daily_game { DAILY_MAZE, DAILY_QUEST, DAILY_GAMES } daily_game;

typedef struct daily_result {
    uint32_t cleared, points; /* as in a quest's score; 0 for the maze */
    uint32_t steps, seconds;
    uint32_t try_number; /* how often the game had been started when it ended; 0 for no result */
    bool assisted;
} daily_result;

typedef struct daily_tries {
    uint32_t started;
    daily_result first;  /* if it was not assisted */
    daily_result marked; /* the best of the others */
} daily_tries;

typedef struct daily_record {
    char file[DAILY_FILE_SIZE]; /* the name of its copy on the leaderboard; may be empty */
    uint32_t day;               /* as 20270102 */
    daily_tries games[DAILY_GAMES];
} daily_record;

/* Whether a result is assisted or a second try. */
bool daily_is_marked(const daily_result *result);

/* Below 0 if `a` is the better: by more mazes cleared, more points, fewer steps, and less time. */
int daily_compare(const daily_result *a, const daily_result *b);

/* Sets the result's try_number, and keeps it if it is the first or the best. */
void daily_add(daily_tries *tries, daily_result result);

/* Writes at the start of an open file, and cuts off the rest. Sets errno on failure. */
bool daily_write(int descriptor, const daily_record *record);

/* Reads at most DAILY_TEXT_SIZE bytes. False, with a record of zeros, if they are not a record. */
bool daily_read(int descriptor, daily_record *record);

#endif
