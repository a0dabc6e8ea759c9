/*
 * Signals. Each one that ends or stops the process gives the terminal back first. SIGHUP, SIGINT
 * and SIGTERM only abandon it, which tty_abandoned reports, so that the program can end in order.
 */
#ifndef MEIRO_TERM_SIGNALS_H
#define MEIRO_TERM_SIGNALS_H

#include <stdbool.h>
#include <sys/select.h>

void signals_catch(void);

/* A hang-up can be seen before its signal comes, which must not kill a process that is quitting. */
void signals_release(bool quitting);

/* Whether a signal came since the last call: the terminal may have been resized or given back. */
bool signals_take_pending(void);

/*
 * Sleeps until one of `fds` can be read or the time is up (never, if it is negative), and leaves
 * the readable ones in `fds`. A signal ends the sleep, even one from before the call.
 */
void signals_await(fd_set *fds, int timeout_ms);

#endif
