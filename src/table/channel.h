/*
 * Messages over a socket, without ever blocking. A message is four bytes of length, the low one
 * first, and then that many: a byte for its kind, and operands as replay/encode.h writes them.
 */
#ifndef MEIRO_TABLE_CHANNEL_H
#define MEIRO_TABLE_CHANNEL_H

#include "replay/decode.h"
#include "replay/encode.h"

typedef struct byte_buffer {
    uint8_t *bytes;
    size_t count, capacity;
} byte_buffer;

/* Starts as (channel){.socket = ..., .longest = ...}. */
typedef struct channel {
    int socket;
    size_t longest; /* message that it accepts */
    bool broken;    /* it was closed, a length was wrong or memory ran out */

    /* The rest is private to channel.c. */
    byte_buffer in, out;
    size_t sent; /* of `out` */
    list draft;
    encoder writer;
} channel;

/* Begins a message. Write its operands, and then call channel_end, which queues it. */
encoder *channel_begin(channel *link, unsigned kind);
void channel_end(channel *link);

/* Sends as much of the queue as the socket takes. */
void channel_flush(channel *link);

/* The bytes that are queued and not yet sent. */
size_t channel_backlog(const channel *link);

/*
 * Reads on towards the end of the next message, and never past it. Once that is whole, it returns
 * true and sets *message to it, on this call and on each one until channel_next.
 */
bool channel_receive(channel *link, decoder *message, meiro_error *error);
void channel_next(channel *link);

/* Closes the socket, which is then -1, and frees the buffers. */
void channel_close(channel *link);

#endif
