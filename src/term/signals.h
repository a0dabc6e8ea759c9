/*
 * Signals. Each one that ends or stops the process gives the terminal back first. SIGHUP, SIGINT
 * and SIGTERM only abandon it, which tty_abandoned reports, so that the program can end in order.
 */
#ifndef MEIRO_TERM_SIGNALS_H
#define MEIRO_TERM_SIGNALS_H

#include <stdbool.h>

void signals_catch(void);
void signals_release(void);

/* Whether, since the last call, the terminal was resized or must be taken again after a stop. */
bool signals_take_disturbance(void);

/*
 * Sleeps until `fd` can be read, which it returns, or the time is up (never, if it is negative).
 * A disturbance or the abandoning of the terminal ends the sleep, even one from before the call.
 */
bool signals_await(int fd, int timeout_ms);

#endif
