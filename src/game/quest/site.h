/* A maze of a quest while it is being built, and the tools that regions are shaped with. */
#ifndef MEIRO_GAME_QUEST_SITE_H
#define MEIRO_GAME_QUEST_SITE_H

#include "core/generate.h"
#include "core/random.h"

enum { SITE_MAX_CELLS = 320 };

/* In place of a mark, for a cell that nothing is to be put in. */
enum { SITE_KEEP_CLEAR = '.' };

/* What a cell is set aside for. */
typedef enum site_use {
    SITE_ROCK,
    SITE_PASSAGE, /* has the walls that the generator gave it, and may be made into an alcove */
    SITE_ROOM,    /* has been opened up on purpose, and stays as it is */
    SITE_CLOSED   /* an alcove, a pit or a tank: no more of its walls are opened */
} site_use;

typedef struct site_box {
    meiro_point low, size;
} site_box;

typedef struct site {
    meiro_random *random;
    meiro_maze *maze;
    uint8_t uses[SITE_MAX_CELLS];
    char marks[SITE_MAX_CELLS];
    /* A shape with its own start, or its own goal, names the room by it. Else MEIRO_NO_CELL. */
    meiro_cell by_start, by_goal;
    int reached;                      /* the cells in `order`, after site_survey */
    meiro_cell order[SITE_MAX_CELLS]; /* nearest first */
    int steps[SITE_MAX_CELLS];        /* to each cell, or -1 */
} site;

/* A random number from 0 to bound - 1. */
int site_below(site *work, int bound);

meiro_cell site_cell(const site *work, int x, int y, int z);

/* The neighbour, or MEIRO_NO_CELL outside the maze. */
meiro_cell site_neighbour(const site *work, meiro_cell cell, meiro_dir dir);

/* Walls a cell in on every face, and gives it a use. */
void site_close(site *work, meiro_cell cell, site_use use);

/* Walls in every cell of a box as rock. */
void site_fill(site *work, site_box box);

/* Opens every face inside a box, and gives its cells a use and a mark. A closed box is walled in.
 */
void site_open(site *work, site_box box, site_use use, char mark);

/* Builds one wall. */
void site_wall(site *work, meiro_cell cell, meiro_dir dir);

/*
 * Cuts a dead end from a cell, along its level, with a cell for each character of `marks`. It takes
 * rock where there is any, and otherwise passages. False, with nothing changed, if it has no room.
 */
bool site_alcove(site *work, meiro_cell from, const char *marks);

/* Lists the passages and rooms that can be reached from a cell, by distance. */
void site_survey(site *work, meiro_cell from);

/* Opens walls until every passage and room can be reached from the cell. False if it cannot. */
bool site_connect(site *work, meiro_cell from);

#endif
