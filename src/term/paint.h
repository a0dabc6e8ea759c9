/*
 * Sends the difference between two canvases in few bytes. It works from terminfo's codes, because
 * the screen updates of curses take a quarter more: they prefer absolute moves, and restate every
 * attribute and the character set at each change of ink.
 */
#ifndef MEIRO_TERM_PAINT_H
#define MEIRO_TERM_PAINT_H

#include "view/canvas.h"

/* Makes the next paint_show start from a cleared screen. */
void paint_forget(void);

/*
 * Queues what changed with tty_queue. terminfo_load must have succeeded. With `unshaded`, it writes
 * nothing dim or bold and only the eight basic colours, whose codes are shorter.
 */
void paint_show(const canvas *page, bool color, bool unshaded);

void paint_close(void);

#endif
