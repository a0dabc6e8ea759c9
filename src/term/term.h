/*
 * The terminal: a canvas goes out, input comes in. Every use of terminfo and every signal is behind
 * this header. There is one terminal, and whatever way the process ends, it is put back as found.
 */
#ifndef MEIRO_TERM_TERM_H
#define MEIRO_TERM_TERM_H

#include "term/clock.h"
#include "term/event.h"
#include "view/canvas.h"

/* A terminal that can draw one of these sets can draw the earlier ones too. */
typedef enum term_glyphs { TERM_ASCII, TERM_BRAILLE, TERM_BOXES } term_glyphs;

typedef struct term_options {
    bool color; /* NO_COLOR, or a terminal without any, overrules it */
    bool mouse; /* GNU screen overrules it */
    bool boxes; /* box-drawing characters are wanted, so find out whether they are drawn narrow */
} term_options;

/*
 * Why term_open would fail, as one line, or NULL. It leaves the terminal untouched, so call it
 * before any long work. Keys come from the controlling terminal once standard input is a used-up
 * maze, which `stdin_spent` says.
 */
const char *term_check(bool stdin_spent);

/* Takes the terminal over. Returns NULL, or why it could not. */
const char *term_open(bool stdin_spent);

/*
 * For a terminal that a stranger controls; call it before term_open. No more than `longest_side`
 * columns and rows are used, and `idle_seconds` without a key or a click act as a hang-up.
 */
void term_restrict(int idle_seconds, int longest_side);

/* Whether that time ran out. */
bool term_was_idle(void);

/* Gives it back. Does nothing if it is not open. */
void term_close(void);

/* Takes effect with the next term_show. Everything is off until this is called. */
void term_configure(term_options options);

/* What can be drawn here, one column to a character. */
term_glyphs term_drawable(void);

/* Whether cells in INK_PAINTED can be shown. That takes 256 colours, and the option `color`. */
bool term_paints(void);

/* Whether their colours are shown exactly. */
bool term_has_direct_color(void);

/* At least 1 by 1. It changes only with a TERM_REDRAW. */
void term_size(int *cols, int *rows);

/* Shows a canvas of the terminal's size, sending only what changed. See term_ready. */
void term_show(const canvas *page);

/*
 * The next event. It sleeps up to `timeout_ms`, and wakes only for input or a signal.
 * Nothing is shown after a TERM_QUIT, nor between Ctrl-Z and the next read, so long work polls.
 */
term_event term_read(int timeout_ms);

/* term_read, which also ends when one of `fds`, all below FD_SETSIZE, can be read. */
term_event term_wait(int timeout_ms, const int *fds, int count);

/* Whether a frame sent now would not have to wait for the link to carry earlier ones. */
bool term_ready(void);

/* Whether the link is too slow for an animation. */
bool term_slow(void);

/* Whether it is too slow for any picture but a wireframe, too. */
bool term_very_slow(void);

/* Whether the kernel still holds output: the only sign of a full link if the terminal is mute. */
bool term_busy(void);

/*
 * Drops the keys and clicks that were typed ahead, and ignores a held key until it is let go. On a
 * slow or distant link, that includes all that is typed before the next frame has arrived.
 */
void term_discard_input(void);

#endif
