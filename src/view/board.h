/*
 * The picture of the Diamond board, for games and shrines. Nothing in it rests on colour:
 *
 *   (Y) [R] {B}  pieces; bare letters on a narrow screen    y r b  an empty point of that goal
 *   >.<          the cursor, also the terminal's own        .      any other empty point
 *   reversed     the picked piece                           *      where it can go
 *   underlined   a piece that has just moved                o      the way that it came
 *   (@)          a shrine's marked piece                    X      its target; reversed in reach
 *   :            a shrine's points where its pieces may not land
 */
#ifndef MEIRO_VIEW_BOARD_H
#define MEIRO_VIEW_BOARD_H

#include "game/diamond/move.h"
#include "view/canvas.h"

/*
 * The room that the whole star takes at its three spacings: NARROW_COLS by ROWS, COLS by ROWS, and
 * COLS by TALL_ROWS, where lines join the points.
 */
enum {
    BOARD_NARROW_COLS = DIAMOND_COLS + 2,
    BOARD_COLS = 2 * DIAMOND_COLS + 1,
    BOARD_ROWS = DIAMOND_ROWS,
    BOARD_TALL_ROWS = 2 * DIAMOND_ROWS - 1
};

/* Where the star lies on the canvas. Start with all zeros, and keep it from frame to frame. */
typedef struct board_layout {
    rect area;
    int x, y;           /* the cell of row 0, column 0, which may be outside the area */
    int step_x, step_y; /* cells from one column, and one row, to the next */
} board_layout;

/* The points that a move stood on, as diamond_chain lists them. It may be empty. */
typedef struct board_trail {
    int count;
    diamond_point points[DIAMOND_MAX_CHAIN];
} board_trail;

/* What to show. Any point may be DIAMOND_NOWHERE. */
typedef struct board_scene {
    const diamond_board *board; /* to play a chain out, diamond_shift a copy hop by hop */
    diamond_point cursor;
    diamond_point picked;              /* the points that it can reach light up */
    board_trail trails[DIAMOND_SIDES]; /* of each side's move to point out */
    diamond_point marked, target;      /* a shrine's; with a target, no goals show */
} board_scene;

/*
 * Centres the star in `area` at the widest spacing that fits. Where even the tightest does not, it
 * scrolls as little as keeps `focus` (the cursor, or a moving piece) and its surroundings in view.
 * With `steady`, it stays centred while that shows both the focus and all of the middle hexagon.
 */
void board_fit(board_layout *layout, rect area, diamond_point focus, bool steady);

/* Draws only inside the layout's area, which should be blank; ^ and v show that there is more. */
void board_draw(canvas *page, const board_layout *layout, const board_scene *scene);

/* The point that a click on that cell means, or DIAMOND_NOWHERE. Only points in view count. */
diamond_point board_point_at(const board_layout *layout, int x, int y);

/* The cell in the middle of a point. */
int board_x(const board_layout *layout, diamond_point point);
int board_y(const board_layout *layout, diamond_point point);

/* For a panel: a side's colour, and its piece in the three cells from x on. */
ink board_ink(diamond_side side);
void board_draw_piece(canvas *page, int x, int y, diamond_side side);

/* A piece, for words to name it as the board draws it: "(Y)", "(@)", or if narrow, "Y". */
typedef struct board_sign {
    char text[4];
} board_sign;

board_sign board_sign_of(const board_layout *layout, diamond_side side, bool marked);

/* Explains the signs, as many as fit. Each takes a row of BOARD_LEGEND_COLS. */
enum { BOARD_LEGEND_COLS = 24, BOARD_LEGEND_ROWS = 4 };
void board_draw_legend(canvas *page, rect area, const board_scene *scene);

#endif
