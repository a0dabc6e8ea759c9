/*
 * The Diamond game's board: a six-pointed star of 121 points, and the pieces on it.
 *
 * A point has a row, 0 to 16 from the top, and a column, 0 to 24 from the left. Neighbours in a
 * row are two columns apart, and each row is set off by one column from the next.
 */
#ifndef MEIRO_GAME_DIAMOND_BOARD_H
#define MEIRO_GAME_DIAMOND_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum {
    DIAMOND_ROWS = 17,
    DIAMOND_COLS = 25,
    DIAMOND_POINTS = 121,
    DIAMOND_SIDES = 3,
    DIAMOND_PIECES = 15, /* of each side */
    DIAMOND_DIRS = 6,
    DIAMOND_SPAN = 16, /* steps from a corner's tip to the opposite one */
    DIAMOND_RADIUS = 4 /* steps from the centre to the edge of the hexagon that all sides share */
};

/* In the order of play. Yellow starts at the top, red at the lower left, blue the lower right. */
typedef enum diamond_side {
    DIAMOND_YELLOW,
    DIAMOND_RED,
    DIAMOND_BLUE,
    DIAMOND_NOBODY
} diamond_side;

/*
 * Points are numbered in reading order, below DIAMOND_SLOTS, with gaps. Visit them all with
 * for (diamond_point p = DIAMOND_FIRST; p; p = diamond_next(p)).
 */
typedef uint8_t diamond_point;

enum { DIAMOND_NOWHERE = 0, DIAMOND_FIRST = 20, DIAMOND_CENTRE = 128, DIAMOND_SLOTS = 256 };

/* What a point's number gains by a step in each direction, clockwise from the right. */
extern const int diamond_steps[DIAMOND_DIRS];

typedef struct diamond_board {
    uint8_t at[DIAMOND_SLOTS]; /* the diamond_side on each point; DIAMOND_NOBODY in the gaps */
} diamond_board;

/* The point at any row and column, or DIAMOND_NOWHERE. */
diamond_point diamond_point_at(int row, int col);
int diamond_row(diamond_point point);
int diamond_col(diamond_point point);

/* The next point in reading order, or DIAMOND_NOWHERE after the last. */
diamond_point diamond_next(diamond_point point);

/* In single steps. */
int diamond_distance(diamond_point a, diamond_point b);

/* Whether the side may land there: on a point, and not among the ten outer ones of another's. */
bool diamond_open_to(diamond_side side, diamond_point point);

/* Rows from the tip of the side's home towards that of its goal: 0 to DIAMOND_SPAN. */
int diamond_advance(diamond_side side, diamond_point point);

/* The side in whose goal the point lies, or DIAMOND_NOBODY. */
diamond_side diamond_goal_of(diamond_point point);

/* "yellow", "red" or "blue". */
const char *diamond_side_name(diamond_side side);

diamond_board diamond_empty_board(void);
diamond_board diamond_opening(void);

/* Lists the side's pieces in reading order, and returns how many there are. */
int diamond_pieces(const diamond_board *board, diamond_side side,
                   diamond_point pieces[DIAMOND_PIECES]);

/* How many of `owner`'s pieces stand in the side's goal; with DIAMOND_NOBODY, its empty points. */
int diamond_in_goal(const diamond_board *board, diamond_side side, diamond_side owner);

#endif
