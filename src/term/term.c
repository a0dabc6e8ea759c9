#include "term/term.h"

#include "term/decode.h"
#include "term/held_key.h"
#include "term/paint.h"
#include "term/signals.h"
#include "term/tty.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Writes a box-drawing character at the start of the second row, and asks where that led. */
#define WIDTH_QUESTION "\033[2;1H\u2500\033[6n"
enum { COLUMN_IF_NARROW = 2, COLS_TO_ASK = 3, ROWS_TO_ASK = 2 };

static struct {
    bool open, utf8, redraw;
    term_options options;
    tty_codes codes;
    int cols, rows;
    decoder input;
    uint8_t bytes[4096];
    int next, count;  /* bytes[next] up to bytes[count] are not yet decoded */
    int64_t heard_at; /* when they were read */
    held_key held;
    keycode next_key; /* decoded, but a postponed key had to go first */
    int served;       /* the index in the last TERM_READABLE */
} term;

const char *term_check(bool stdin_spent)
{
    const char *refusal = tty_check(stdin_spent);
    return refusal ? refusal : paint_check();
}

/* At the start, and after any signal that the process outlives. */
static void take_terminal(void)
{
    do {
        if (!tty_abandoned() && !tty_await_foreground())
            tty_abandon();
    } while (signals_take_disturbance());
    tty_take(&term.codes);
    tty_size(&term.cols, &term.rows);
}

const char *term_open(bool stdin_spent)
{
    const char *refusal = term_check(stdin_spent);
    if (refusal)
        return refusal;
    const bool opened = tty_open(stdin_spent);
    term.open = true;
    term.utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    /* First, so that curses installs no handlers of its own. */
    signals_catch();
    tty_size(&term.cols, &term.rows);
    if (!opened || !paint_open(tty_output(), term.cols, term.rows, &term.codes) ||
        atexit(term_close) != 0) {
        term_close();
        return "the terminal cannot be set up: out of memory or of file descriptors";
    }
    take_terminal();
    return NULL;
}

static term_event key_or_nothing(keycode key)
{
    return (term_event){.kind = key == KEYCODE_NONE ? TERM_TIMEOUT : TERM_KEY, .key = key};
}

static term_event unless_held(term_event event)
{
    keycode earlier = KEYCODE_NONE;
    if (event.kind == TERM_KEY && !held_key_admit(&term.held, event.key, term.heard_at, &earlier))
        return key_or_nothing(KEYCODE_NONE);
    if (earlier == KEYCODE_NONE)
        return event;
    term.next_key = event.key;
    return key_or_nothing(earlier);
}

/* The next event in the bytes already read. It stops early where they call for a redraw. */
static term_event decode_next(void)
{
    const keycode key = term.next_key;
    term.next_key = KEYCODE_NONE;
    if (key != KEYCODE_NONE)
        return key_or_nothing(key);
    while (term.next < term.count) {
        const int column = term.input.reported_column;
        const term_event event = unless_held(decoder_feed(&term.input, term.bytes[term.next++]));
        if (term.input.reported_column != column) {
            tty_answered();
            return (term_event){.kind = TERM_REDRAW};
        }
        if (event.kind == TERM_KEY && event.key == KEYCODE_CTRL('L')) {
            paint_forget();
            return (term_event){.kind = TERM_REDRAW};
        }
        if (event.kind != TERM_TIMEOUT)
            return event;
    }
    return (term_event){.kind = TERM_TIMEOUT};
}

/* Decoded, not skipped, lest half of a sequence or a cursor report be lost with them. */
static void drop_undecoded(void)
{
    while (term.next < term.count || term.next_key != KEYCODE_NONE)
        term.redraw |= decode_next().kind == TERM_REDRAW;
}

void term_close(void)
{
    if (!term.open)
        return;
    drop_undecoded();
    const bool quitting = tty_abandoned();
    tty_abandon();
    paint_close();
    signals_release(quitting);
    tty_close();
    memset(&term, 0, sizeof term);
}

void term_configure(term_options options)
{
    term.options = options;
}

term_glyphs term_drawable(void)
{
    if (!term.utf8)
        return TERM_ASCII;
    return term.input.reported_column == COLUMN_IF_NARROW ? TERM_BOXES : TERM_BRAILLE;
}

void term_size(int *cols, int *rows)
{
    *cols = term.cols;
    *rows = term.rows;
}

static bool should_ask_width(void)
{
    return term.utf8 && !term.input.reported_column && !tty_asking() && paint_reports_cursor() &&
           term.cols >= COLS_TO_ASK && term.rows >= ROWS_TO_ASK;
}

void term_show(const canvas *page)
{
    tty_set_mouse(term.options.mouse);
    if (term.options.boxes && should_ask_width()) {
        tty_ask(WIDTH_QUESTION);
        paint_forget();
    }
    paint_show(page, term.options.color);
}

/* Waits as signals_await does, and returns whether the terminal was read. */
static bool fill(fd_set *fds, int timeout_ms)
{
    FD_SET(tty_input(), fds);
    signals_await(fds, timeout_ms);
    if (!FD_ISSET(tty_input(), fds))
        return false;
    term.next = 0;
    term.count = tty_read(term.bytes, sizeof term.bytes);
    term.heard_at = term_now();
    return true;
}

static int64_t deadline_after(int64_t start, int timeout_ms)
{
    return timeout_ms < 0 ? INT64_MAX : start + timeout_ms;
}

static int time_until(int64_t deadline)
{
    const int64_t left = deadline - term_now();
    return deadline == INT64_MAX ? TERM_FOREVER : left > 0 ? (int)left : 0;
}

static int64_t earliest(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static fd_set set_of(const int *fds, int count)
{
    fd_set set;
    FD_ZERO(&set);
    for (int i = 0; i < count; i++)
        FD_SET(fds[i], &set);
    return set;
}

term_event term_read(int timeout_ms)
{
    return term_wait(timeout_ms, NULL, 0);
}

term_event term_wait(int timeout_ms, const int *fds, int count)
{
    const int64_t deadline = deadline_after(term_now(), timeout_ms);
    for (bool silent = false;;) {
        if (signals_take_disturbance()) {
            take_terminal();
            paint_forget();
            term.redraw = true;
        }
        if (tty_abandoned())
            return (term_event){.kind = TERM_QUIT};
        if (term.redraw) {
            term.redraw = false;
            return (term_event){.kind = TERM_REDRAW};
        }
        term_event event = decode_next();
        const int64_t expiry = deadline_after(term.heard_at, decoder_patience(&term.input));
        if (silent && term_now() >= expiry)
            event = unless_held(decoder_expire(&term.input));
        else if (silent && term_now() >= held_key_deadline(&term.held))
            event = key_or_nothing(held_key_expire(&term.held));
        if (event.kind != TERM_TIMEOUT || (silent && term_now() >= deadline))
            return event;
        fd_set ready = set_of(fds, count);
        const int64_t wake = earliest(deadline, earliest(expiry, held_key_deadline(&term.held)));
        silent = !fill(&ready, time_until(wake));
        /* They take turns, so that a busy one cannot starve the others. */
        for (int i = 0; i < count; i++) {
            term.served = (term.served + 1) % count;
            if (FD_ISSET(fds[term.served], &ready))
                return (term_event){.kind = TERM_READABLE, .x = term.served};
        }
    }
}

bool term_busy(void)
{
    return tty_busy();
}

void term_discard_input(void)
{
    fd_set fds = set_of(NULL, 0);
    do {
        drop_undecoded();
    } while (fill(&fds, 0) && term.count > 0);
    held_key_block(&term.held);
    if (!term.input.pasting)
        decoder_expire(&term.input);
}

int64_t term_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
