/* A link of limited speed and with a delay, which queues all that it is given, as sshd does. */
#ifndef MEIRO_TESTS_SLOW_LINK_H
#define MEIRO_TESTS_SLOW_LINK_H

#include "support/pty.h"

typedef struct slow_link {
    int bits_per_second; /* each way, at ten to a byte */
    int round_trip_ms;
} slow_link;

/* Carries bytes both ways between two descriptors, until one ends and its bytes have arrived. */
void slow_link_relay(slow_link speed, int near, int far);

/* Runs `argv` on a terminal of 80x24 at the far end of such a link. */
pty *slow_link_start(slow_link speed, const char *const *argv);

/* What followed a key. */
typedef struct link_lag {
    double ms;    /* up to the last change of the screen's text or colours */
    size_t bytes; /* that arrived */
    int frames;   /* that arrived, each known by the question after it */
} link_lag;

/* Sends the keys, and reads the link for that long. */
link_lag slow_link_type(pty *t, const char *keys, int for_ms);

/* Sends the keys, and reads the link until it has been silent for `quiet_ms`. */
link_lag slow_link_settle(pty *t, const char *keys, int quiet_ms);

#endif
