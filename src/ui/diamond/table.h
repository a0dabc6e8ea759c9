/*
 * The screen that games and shrines are played on: the board with its cursor, a panel, a prompt and
 * hints. Its owner keeps the rules, and makes the moves that the table asks for.
 */
#ifndef MEIRO_UI_DIAMOND_TABLE_H
#define MEIRO_UI_DIAMOND_TABLE_H

#include "ui/widget/hints.h"
#include "view/board.h"

/* How the owner's game stands. */
typedef struct table_state {
    const diamond_board *board;
    const diamond_move *moves; /* those that led to it, passes included */
    int made;
    diamond_side mover; /* whose pieces a person may pick now, or DIAMOND_NOBODY */
    diamond_point marked, target;
    phrase prompt; /* fits UI_LEAST_COLS */
} table_state;

/* A panel has one of these widths, and its owner the first rows of it. */
enum { TABLE_NARROW_PANEL = 12, TABLE_WIDE_PANEL = 26 };

typedef struct table table;

typedef struct table_owner {
    key_scope scope;
    table_state (*state)(const table *seat);
    /* Returns the rows that it took. The trails are those of each side's move in the last round. */
    int (*draw_panel)(const table *seat, rect area, const board_trail trails[DIAMOND_SIDES]);
    const hint *hints;
    const char *help;
} table_owner;

struct table {
    ui *app;
    const table_owner *owner;
    void *game;
    diamond_point cursor;

    /* These start as zeros. */
    diamond_point picked;
    const char *refusal; /* stands in for the prompt until the next key */
    board_layout layout;
    int hops_left; /* of the latest move, until it has been seen to land */
    int64_t next_hop;
};

/* To stand under a dialog. */
screen table_screen(table *seat);

/*
 * The next input, within `timeout_ms` once the pieces are at rest. A move that is playing out goes
 * on under the cursor's keys, which are dealt with here; other input lands it at once.
 */
input table_next(table *seat, int timeout_ms);

/* Picks, cancels and steps through the choices. Returns the legal move asked for, or all zeros. */
diamond_move table_steer(table *seat, input got);

/* Call it after each move: plays that out, hop by hop. */
void table_show_move(table *seat);

/* Call it with the move that was taken back, or all zeros if there was none. */
void table_show_undo(table *seat, diamond_move undone);

/* Puts the cursor on `point`, with nothing picked. */
void table_rest(table *seat, diamond_point point);

/* For table_draw.c: lists each side's trail, and returns the side that moved last. */
diamond_side table_trails(const table_state *state, board_trail trails[DIAMOND_SIDES]);

#endif
