/* What reading the terminal gives. */
#ifndef MEIRO_TERM_EVENT_H
#define MEIRO_TERM_EVENT_H

#include "config/keys.h"

typedef enum term_event_kind {
    TERM_TIMEOUT,
    TERM_KEY,
    TERM_PASTED, /* `key` is a character of pasted text: for a field, never a command */
    TERM_PRESS,  /* of the left button */
    TERM_DRAG,
    TERM_RELEASE,
    TERM_WHEEL,    /* `key` is KEYCODE_UP or KEYCODE_DOWN */
    TERM_REDRAW,   /* a resize, Ctrl-L, the return from Ctrl-Z, or news about term_drawable */
    TERM_READABLE, /* from term_wait: `x` is the index of a descriptor that can be read */
    TERM_POSITION, /* the terminal says where its cursor is; term_read keeps these to itself */
    TERM_QUIT      /* a hang-up, SIGTERM or Ctrl-C; every later read says so again */
} term_event_kind;

typedef struct term_event {
    term_event_kind kind;
    keycode key;
    int x, y; /* the pointer's cell, from 0 */
} term_event;

/* Time limits, besides a number of milliseconds. */
enum { TERM_FOREVER = -1, TERM_UNTIL_READY = -2 /* until term_ready */ };

#endif
