/* Draws a game of Diamond or a shrine: the board with its cursor, a panel, a prompt and hints. */
#ifndef MEIRO_UI_DIAMOND_BOARD_DISPLAY_H
#define MEIRO_UI_DIAMOND_BOARD_DISPLAY_H

#include "ui/widget/hints.h"
#include "view/board.h"

/* How the game stands. */
typedef struct board_state {
    const diamond_board *board;
    const diamond_move *moves; /* those that led to it, passes included */
    int made;
    diamond_side mover; /* whose pieces a person may pick now, or DIAMOND_NOBODY */
    diamond_point marked, target;
    phrase prompt; /* fits UI_LEAST_COLS */
} board_state;

/* A panel has one of these widths. */
enum { BOARD_NARROW_PANEL = 12, BOARD_WIDE_PANEL = 26 };

/* Who plays which side at a table. */
typedef struct board_seats {
    diamond_side own; /* DIAMOND_NOBODY for a spectator */
    const char *names[DIAMOND_SIDES];
} board_seats;

typedef struct board_display board_display;

/* What a game of Diamond and a shrine do differently. */
typedef struct board_kind {
    key_scope scope;
    board_state (*state)(const board_display *shown);
    /* Returns the rows that it took. The trails are those of each side's move in the last round. */
    int (*draw_panel)(const board_display *shown, rect area,
                      const board_trail trails[DIAMOND_SIDES]);
    const hint *hints;
    const char *help;
} board_kind;

struct board_display {
    ui *app;
    const board_kind *kind;
    const void *game; /* for the functions of `kind` */
    diamond_point cursor;

    /* These start as zeros. */
    const board_seats *seats; /* NULL unless at a table */
    diamond_point picked;
    const char *refusal; /* stands in for the prompt until the next key */
    board_layout layout;
    int hops_left; /* of the latest move, that are still to be animated */
    int64_t next_hop;
};

/* The screen to give to ui_next, or to put under a dialog. */
screen board_display_screen(board_display *shown);

/* Lists each side's trail, and returns the side that moved last. */
diamond_side board_display_trails(const board_state *state, board_trail trails[DIAMOND_SIDES]);

#endif
