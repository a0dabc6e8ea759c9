/*
 * The terminal device: taking it over and giving it back.
 *
 * Giving back works inside a signal handler and on a link that has stalled. Output leads to the
 * terminal only while that is held, and to /dev/null otherwise. So a write that a signal finds
 * blocked ends when it resumes, and no part of a frame can land on the shell's screen.
 */
#ifndef MEIRO_TERM_TTY_H
#define MEIRO_TERM_TTY_H

#include <stdbool.h>
#include <stdint.h>

/* Control sequences that depend on the kind of terminal. */
typedef struct tty_codes {
    char take[64], give_back[256];
    bool xterm_modes; /* it has mouse reports and marks pasted text, or ignores the requests */
} tty_codes;

/* Why there is no terminal to use, or NULL. */
const char *tty_check(bool stdin_spent);

/* Opens the descriptors, without touching the terminal. If that fails, tty_close is still due. */
bool tty_open(bool stdin_spent);
void tty_close(void);

int tty_input(void);

/* Output collects until tty_flush. tty_queued counts the bytes since the last flush. */
void tty_queue(const char *text);
int tty_queued(void);
void tty_flush(void);

/* Reads what has arrived, and returns how much. A hang-up abandons the terminal. */
int tty_read(uint8_t *bytes, int size);

/* A job in the background stops here until it is brought forward. False if it never can be. */
bool tty_await_foreground(void);

/* Sets the modes and the screen up, unless they are or tty_abandon was called. True if it did. */
bool tty_take(const tty_codes *codes);

/* Undoes tty_take, within a few seconds whatever the link does. Async-signal-safe. */
void tty_give_back(void);

/* tty_give_back, for good. */
void tty_abandon(void);
bool tty_abandoned(void);

void tty_set_mouse(bool on);

/*
 * Queues a request for the cursor's position. tty_give_back waits for the answers that are due, for
 * up to the last `patience_ms`, since the shell would otherwise get them as typing.
 */
void tty_ask(int patience_ms);

void tty_size(int *cols, int *rows);

/* Whether the kernel still holds output. Of a pty it only tells when there is no more room. */
bool tty_busy(void);

#endif
