/* The limits and small types that the quest's state, events and views share. */
#ifndef MEIRO_GAME_QUEST_TERMS_H
#define MEIRO_GAME_QUEST_TERMS_H

#include "core/maze.h"

enum {
    QUEST_MAZES = 5,
    QUEST_MAX_HEROES = 4,
    QUEST_MAX_CELLS = 8192,
    QUEST_MAX_MARKS = 160, /* in an authored world, besides friends and the start */
    QUEST_MAX_FRIENDS = 100,
    QUEST_MAX_THINGS = 256,
    QUEST_BEATS = 8,  /* the friends' small steps in one turn */
    QUEST_UNIT = 320, /* a cell's side in a friend's position: cell n spans from n * QUEST_UNIT */
    QUEST_NOBODY = -1 /* in place of the index of a hero or a thing */
};

typedef enum quest_status {
    QUEST_PLAYING,
    QUEST_CLEARED, /* a goal is reached, and QUEST_NEXT leads on */
    QUEST_WON,
    QUEST_LOST
} quest_status;

/* The cells that a strike hits. Neither reaches through a wall, and both hurt hunters too. */
typedef enum quest_pattern {
    QUEST_STOMP, /* the striker's own level, two cells around: climb or drop */
    QUEST_FIRE   /* the six straight lines from it: step aside */
} quest_pattern;

typedef enum quest_fate { QUEST_CAPTIVE, QUEST_RUNNING, QUEST_HOME } quest_fate;

enum {
    QUEST_STATUSES = QUEST_LOST + 1,
    QUEST_PATTERNS = QUEST_FIRE + 1,
    QUEST_FATES = QUEST_HOME + 1
};

/* The names of values below those counts. Files hold them, so they never change. */
const char *quest_status_name(size_t status);
const char *quest_pattern_name(size_t pattern);
const char *quest_fate_name(size_t fate);

/* Whether that pattern, struck from `from`, reaches the cell. */
bool quest_pattern_covers(const meiro_maze *maze, quest_pattern pattern, meiro_cell from,
                          meiro_cell cell);

/* The cell that holds a friend's position, or MEIRO_NO_CELL if that is outside the maze. */
meiro_cell quest_cell_at(const meiro_maze *maze, meiro_point position);

#endif
