/* The terminal's type, and the control codes that terminfo(5) has for it. */
#ifndef MEIRO_TERM_TERMINFO_H
#define MEIRO_TERM_TERMINFO_H

#include "term/tty.h"
#include "view/canvas.h"

typedef enum terminfo_code {
    CODE_CLEAR,
    CODE_GO_TO, /* a row and a column, from 0 */
    CODE_GO_TO_COLUMN,
    CODE_RETURN,
    CODE_ONE_DOWN,
    CODE_ONE_LEFT,
    CODE_DOWN, /* by a number of cells, as are CODE_LEFT, CODE_RIGHT and CODE_ERASE */
    CODE_LEFT,
    CODE_RIGHT,
    CODE_ERASE,
    CODE_ERASE_TO_END,
    CODE_PLAIN, /* ends the attributes and the colour */
    CODE_RESET, /* also ends the alternate character set, which another program may have left on */
    CODE_BOLD,
    CODE_DIM,
    CODE_REVERSE,
    CODE_UNDERLINE,
    CODE_COLOR,
    CODE_FORE, /* these two take what terminfo_color_number gives */
    CODE_BACK,
    CODE_SHOW_CURSOR,
    CODE_HIDE_CURSOR,
    CODE_COUNT
} terminfo_code;

typedef struct terminfo_traits {
    int colors;           /* 0 if there are none to use */
    bool paints;          /* it has CODE_FORE and CODE_BACK, in at least 256 colours */
    bool direct_color;    /* those take any colour */
    bool erases_in_color; /* CODE_ERASE fills with the background that was chosen */
    bool standard;        /* it follows ECMA-48, so it can be asked where its cursor is */
    ink color_conflicts;  /* the flags that cannot be combined with a colour */
    bool moves_in_ink;    /* the cursor may move while the ink is not plain */
    bool corner_scrolls;  /* when a character is written at the bottom right */
} terminfo_traits;

/* The cost of a code that the terminal lacks. */
enum { TERMINFO_MISSING = 1 << 16 };

/* Looks TERM up, once. Returns why it cannot be used, or NULL. Nothing else works before this. */
const char *terminfo_load(void);

const terminfo_traits *terminfo_describe(void);
tty_codes terminfo_tty_codes(void);

/* The terminal's number for the colour, or for the nearest that it has. */
uint32_t terminfo_color_number(rgb color);

/* How many cells of a row can be written: all, unless the last would scroll the screen. */
int terminfo_writable_cols(const canvas *page, int y);

/* About how many bytes terminfo_send would take. Arguments that a code has no use for are 0. */
int terminfo_cost(terminfo_code code, int first, int second);

/* Queues the code with tty_queue, if the terminal has it. */
void terminfo_send(terminfo_code code, int first, int second);

#endif
