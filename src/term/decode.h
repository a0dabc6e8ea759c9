/*
 * Turns the bytes that a terminal sends into events, whatever TERM says. It knows nothing of files
 * or clocks. A sequence that is unknown gives no event, and one that is cut in two still gives its
 * own.
 */
#ifndef MEIRO_TERM_DECODE_H
#define MEIRO_TERM_DECODE_H

#include "term/event.h"

typedef enum decoder_state {
    DECODER_TEXT,
    DECODER_UTF8,
    DECODER_ESCAPE,
    DECODER_ESCAPED, /* Escape was reported, but the rest of a sequence may be on its way */
    DECODER_OPENED,  /* after ESC and '[' or 'O' */
    DECODER_LATE,    /* a silence followed that, so it may have been Alt and a key */
    DECODER_DOUBT,   /* `code` is a key, unless the rest of a sequence follows at once */
    DECODER_SEQUENCE,
    DECODER_CONSOLE,       /* in a function key of the Linux console */
    DECODER_X10,           /* in a mouse report of the old kind */
    DECODER_STRING_OPENED, /* after ESC and one of "]P_^", which may have been Alt and a key */
    DECODER_STRING         /* in a reply such as OSC or DCS */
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
    bool after_escape; /* Escape came just before this sequence; see DECODER_ESCAPED */
    int terminal_id;   /* from the last report of secondary device attributes, or 0 */
} decoder;

/* The event that the byte completes; its kind is TERM_TIMEOUT if there is none. */
term_event decoder_feed(decoder *input, uint8_t byte);

/*
 * After how many milliseconds without a byte decoder_expire is due, or TERM_FOREVER. The bytes that
 * go on with a DECODER_STRING do not put that off, since they may be keys.
 */
int decoder_patience(const decoder *input);

/* Gives up waiting for the rest of a sequence. A lone ESC is then the Escape key. */
term_event decoder_expire(decoder *input);

#endif
