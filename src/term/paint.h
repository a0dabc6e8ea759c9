/* Curses, used for one thing: sending the difference between two canvases in few bytes. */
#ifndef MEIRO_TERM_PAINT_H
#define MEIRO_TERM_PAINT_H

#include "term/tty.h"
#include "view/canvas.h"

/* Why TERM names nothing that can be painted on, or NULL. */
const char *paint_check(void);

/*
 * Starts curses on `output`, which must lead nowhere during this call and paint_close, and fills in
 * the codes that take the place of what curses sends then. If it fails, paint_close is still due.
 */
bool paint_open(FILE *output, int cols, int rows, tty_codes *codes);
void paint_close(void);

/* Whether the terminal answers ECMA-48's request for the cursor's position. */
bool paint_reports_cursor(void);

/* Makes the next paint_show start from a cleared screen. */
void paint_forget(void);

void paint_show(const canvas *page, bool color);

#endif
