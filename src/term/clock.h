/* The time. */
#ifndef MEIRO_TERM_CLOCK_H
#define MEIRO_TERM_CLOCK_H

#include <stdint.h>

/* Milliseconds on a clock that never goes back. Async-signal-safe. */
int64_t term_now(void);

#endif
