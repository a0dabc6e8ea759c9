/*
 * Turns the bytes that a terminal sends into events, whatever TERM says. It knows nothing of files
 * or clocks. A sequence that is unknown gives no event, and one that is cut in two still gives its
 * own.
 */
#ifndef MEIRO_TERM_DECODE_H
#define MEIRO_TERM_DECODE_H

#include "term/term.h"

typedef enum decoder_state {
    DECODER_TEXT,
    DECODER_UTF8,
    DECODER_ESCAPE,
    DECODER_ESCAPED, /* Escape was reported, but the rest of a sequence may be on its way */
    DECODER_DOUBT,   /* '[' or 'O' came next: a key if nothing follows at once */
    DECODER_SEQUENCE,
    DECODER_CONSOLE, /* in a function key of the Linux console */
    DECODER_X10,     /* in a mouse report of the old kind */
    DECODER_STRING   /* in a reply such as OSC or DCS */
} decoder_state;

enum { DECODER_NUMBERS = 3 };

/* All zeros to begin with. */
typedef struct decoder {
    decoder_state state;
    uint8_t opener, marker; /* the byte after ESC, and the last one that was no part of a number */
    int numbers[DECODER_NUMBERS];
    int count;           /* the number being read, or the bytes missing from a character */
    keycode code, least; /* the character so far, and the lowest that needs as many bytes */
    bool pasting, after_return;
    int reported_column; /* from 1, by the last cursor report from below the top row; else 0 */
} decoder;

/* The event that the byte completes; its kind is TERM_TIMEOUT if there is none. */
term_event decoder_feed(decoder *input, uint8_t byte);

/* After how many milliseconds without a byte decoder_expire is due, or TERM_FOREVER. */
int decoder_patience(const decoder *input);

/* Settles what silence settles, such as that ESC was the Escape key. */
term_event decoder_expire(decoder *input);

#endif
