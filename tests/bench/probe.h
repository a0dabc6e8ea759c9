/*
 * Times a program on a pseudo-terminal. Unlike the tests' pty, it emulates no terminal, and looks
 * at the process only after a silence: while the clock runs it does nothing but wait and read.
 */
#ifndef MEIRO_BENCH_PROBE_H
#define MEIRO_BENCH_PROBE_H

#include "bench/table.h"
#include "support/job.h"

#include <stdlib.h>

/* What a program wrote, from a key or its start until it slept with no time limit. */
typedef struct answer {
    double first_ms, last_ms; /* to the first byte, and to the last */
    size_t bytes;
} answer;

typedef struct probe {
    answer start;
    job child;
    int master, slave;
    int matched;         /* bytes of a question to the terminal, at the end of the output so far */
    char heard[1 << 14]; /* how the last answer began */
} probe;

/* Starts options.argv in the scratch home, and waits for its first screen. */
void probe_start(probe *p, pty_options options);
#define PROBE_MEIRO(p, ...)                                                                        \
    probe_start(p, (pty_options){.argv = PTY_LIST(getenv("MEIRO"), __VA_ARGS__)})

/* Sends the keys in one write. */
answer probe_send(probe *p, const char *keys);

/* The same, but stops listening after that long, so it suits work that goes on. */
answer probe_watch(probe *p, const char *keys, double for_ms);

/* Sends the keys to one program, and waits for what another writes. */
answer probe_relay(probe *from, const char *keys, probe *to);

/* Reads the output that is there, without waiting, and returns its size. */
size_t probe_take(probe *p);

/* An entry for each key that drew something. */
typedef struct typing {
    sample first_ms, last_ms;
} typing;

/* Sends each key once the one before is answered. */
void probe_type(probe *p, const char *keys, typing *record);

/* Has meiro redraw the screen, and returns where the text is in that, or NULL. */
const char *probe_shows(probe *p, const char *text);

/* From meiro's status line. */
double probe_steps(probe *p);

/* A number from the process's status in /proc, such as "VmHWM". */
double probe_status(const probe *p, const char *field);

double probe_peak_mb(const probe *p);

/* Sends keys that end the program, and waits for that. */
void probe_leave(probe *p, const char *keys);

/* Kills it. */
void probe_end(probe *p);

#endif
