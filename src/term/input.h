/* The bytes that were read from the terminal, and the events that they make. */
#ifndef MEIRO_TERM_INPUT_H
#define MEIRO_TERM_INPUT_H

#include "term/decode.h"
#include "term/held_key.h"

/* All zeros to begin with. */
typedef struct input_queue {
    uint8_t bytes[4096];
    int next, count;       /* bytes[next] up to bytes[count] are not yet decoded */
    int64_t arrived;       /* when they were read */
    int64_t waiting_since; /* what decoder_patience counts from */
    decoder decoder;
    held_key held;
    keycode next_key; /* decoded, but a postponed key had to go first */
} input_queue;

/* Reads from the terminal, once input_next has used up what was read before. False if none came. */
bool input_read(input_queue *queue);

/* The next event in what was read. Its kind is TERM_TIMEOUT when there is none left. */
term_event input_next(input_queue *queue);

/* When input_expire is due if nothing more arrives, or INT64_MAX. */
int64_t input_deadline(const input_queue *queue);

/* The event that the silence up to now makes, such as Escape, if any. */
term_event input_expire(input_queue *queue);

#endif
