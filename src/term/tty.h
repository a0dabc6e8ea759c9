/*
 * The terminal device: taking it over and giving it back.
 *
 * Curses is never trusted with either, because giving back has to work inside a signal handler and
 * on a link that has stalled. Curses writes to tty_output, which leads to the terminal while that
 * is held and to /dev/null otherwise. So a write that a signal finds blocked ends when it resumes,
 * and no part of a frame can land on the shell's screen.
 */
#ifndef MEIRO_TERM_TTY_H
#define MEIRO_TERM_TTY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Control sequences that depend on the kind of terminal. */
typedef struct tty_codes {
    char take[128], give_back[128];
    bool xterm_modes; /* it has mouse reports and marks pasted text, or ignores the requests */
} tty_codes;

/* Why there is no terminal to use, or NULL. */
const char *tty_check(bool stdin_spent);

/* Opens the descriptors, without touching the terminal. If that fails, tty_close is still due. */
bool tty_open(bool stdin_spent);
void tty_close(void);

int tty_input(void);
FILE *tty_output(void);

/* Reads what has arrived, and returns how much. A hang-up abandons the terminal. */
int tty_read(uint8_t *bytes, int size);

/* A job in the background stops here until it is brought forward. False if it never can be. */
bool tty_await_foreground(void);

/* Sets the modes and the screen up, unless they are, or tty_abandon was called. */
void tty_take(const tty_codes *codes);

/* Undoes that, in under a second whatever the link does. Async-signal-safe. */
void tty_give_back(void);

/* The same, for good. */
void tty_abandon(void);
bool tty_abandoned(void);

void tty_set_mouse(bool on);

/* Sends text that asks for a cursor report, which tty_give_back keeps from the shell if need be. */
void tty_ask(const char *question);
void tty_answered(void);
bool tty_asking(void);

void tty_size(int *cols, int *rows);

/* Whether the kernel still holds output. Of a pty it only tells when there is no more room. */
bool tty_busy(void);

#endif
