/* The breadth-first search that the games share. It allocates nothing, so it cannot fail. */
#ifndef MEIRO_GAME_FLOOD_H
#define MEIRO_GAME_FLOOD_H

#include "game/known_map.h"

#define FLOOD_NO_LIMIT UINT32_MAX

typedef enum flood_verdict {
    FLOOD_PASS,  /* the search goes on through this cell */
    FLOOD_AVOID, /* it never enters this cell */
    FLOOD_ARRIVE /* it ends at this cell */
} flood_verdict;

/* Asked about each cell that the search could enter, except those that it starts from. */
typedef flood_verdict flood_judge(const void *context, meiro_cell cell);

/* The caller provides both arrays. */
typedef struct flood {
    const meiro_maze *maze;
    const known_map *known; /* unless it is NULL, only seen cells are entered */
    uint8_t *entered;       /* a zero for each cell of the maze; nonzero once the cell is entered */
    meiro_cell *order;      /* has room for all that can be entered; lists them, nearest first */
    size_t count;           /* of `order` */
} flood;

/* Adds a cell to start from, unless it is one already. */
void flood_add(flood *search, meiro_cell cell);

/*
 * Spreads at most `limit` steps from the starting cells. Returns the cell at which it arrived, or
 * MEIRO_NO_CELL. With a NULL `judge` it passes every cell.
 */
meiro_cell flood_run(flood *search, uint32_t limit, flood_judge *judge, const void *context);

/* The direction of the step into an entered cell that is not a starting cell. */
meiro_dir flood_step_into(const flood *search, meiro_cell cell);

/* The cell from which an entered cell was reached, or MEIRO_NO_CELL for a starting cell. */
meiro_cell flood_previous(const flood *search, meiro_cell cell);

/* Zeroes `entered` and `count` again, in time that depends only on `count`. */
void flood_clear(flood *search);

#endif
