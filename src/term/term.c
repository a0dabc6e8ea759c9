#include "term/term.h"

#include "term/input.h"
#include "term/pacer.h"
#include "term/paint.h"
#include "term/signals.h"
#include "term/terminfo.h"
#include "term/tty.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

/* A box-drawing character at the start of the second row. The cursor then tells its width. */
#define WIDTH_SAMPLE "\033[2;1H\u2500"
enum { WIDTH_ROW = 1, COLS_TO_ASK = 3 };

#define ASK_TERMINAL_ID "\033[>c"
enum { GNU_SCREEN_ID = 'S' };

/* How long to wait on the way out, beyond what the link should need, for answers that are due. */
enum { MUTE_PATIENCE_MS = 600, PATIENCE_MS = 1000, LONGEST_PATIENCE_MS = 8000 };

static struct {
    bool open, utf8, redraw;
    bool greeted; /* the first questions have been asked */
    term_options options;
    tty_codes codes;
    int cols, rows;
    bool asking_width;
    int box_width; /* 0 until it is known */
    input_queue input;
    pacer pace;
    bool danger_unsent; /* term_discard_input came after the last frame, on a link that lags */
    int danger_answers; /* how many answers are due up to that of the frame after it */
    int served;         /* the index in the last TERM_READABLE */
} term;

/* Both are 0 unless term_restrict was called. */
static struct {
    int idle_seconds, longest_side;
} limits;

void term_restrict(int idle_seconds, int longest_side)
{
    limits.idle_seconds = idle_seconds;
    limits.longest_side = longest_side;
}

bool term_was_idle(void)
{
    return signals_alarm_rang();
}

static void restart_idle_time(void)
{
    if (limits.idle_seconds)
        signals_set_alarm(limits.idle_seconds);
}

static int limit_side(int side)
{
    return limits.longest_side && side > limits.longest_side ? limits.longest_side : side;
}

const char *term_check(bool stdin_spent)
{
    const char *refusal = tty_check(stdin_spent);
    return refusal ? refusal : terminfo_load();
}

/* At the start, and after any signal that the process outlives. */
static void take_terminal(void)
{
    do {
        if (!tty_abandoned() && !tty_await_foreground())
            tty_abandon();
    } while (signals_take_pending());
    if (tty_take(&term.codes)) {
        pacer_forget(&term.pace);
        term.asking_width = term.greeted = false;
    }
    tty_size(&term.cols, &term.rows);
    term.cols = limit_side(term.cols);
    term.rows = limit_side(term.rows);
    paint_forget();
}

const char *term_open(bool stdin_spent)
{
    const char *refusal = term_check(stdin_spent);
    if (refusal)
        return refusal;
    const bool opened = tty_open(stdin_spent);
    term.open = true;
    term.utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    term.codes = terminfo_tty_codes();
    signals_catch();
    if (!opened || atexit(term_close) != 0) {
        term_close();
        return "the terminal cannot be set up: out of memory or of file descriptors";
    }
    restart_idle_time();
    take_terminal();
    return NULL;
}

void term_close(void)
{
    if (!term.open)
        return;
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
    return term.box_width == 1 ? TERM_BOXES : TERM_BRAILLE;
}

bool term_paints(void)
{
    return term.options.color && terminfo_describe()->paints;
}

bool term_has_direct_color(void)
{
    return terminfo_describe()->direct_color;
}

void term_size(int *cols, int *rows)
{
    *cols = term.cols;
    *rows = term.rows;
}

static void ask(void)
{
    const int patience = PATIENCE_MS + 2 * pacer_backlog_ms(&term.pace);
    tty_ask(!term.pace.answers               ? MUTE_PATIENCE_MS
            : patience < LONGEST_PATIENCE_MS ? patience
                                             : LONGEST_PATIENCE_MS);
}

/* Follows what is queued with a question, if the pacer wants one. Returns whether it did. */
static bool ask_after(int bytes)
{
    const bool asking =
        terminfo_describe()->standard && pacer_note_frame(&term.pace, bytes, term_now());
    if (asking)
        ask();
    return asking;
}

/* tmux may call itself screen too, so only the terminal's own answer tells. */
static bool may_be_gnu_screen(void)
{
    const char *type = getenv("TERM");
    return getenv("STY") || (type && strncmp(type, "screen", strlen("screen")) == 0);
}

/* The first frame may take seconds, and this is answered before it. */
static void greet(void)
{
    term.greeted = true;
    if (may_be_gnu_screen() && terminfo_describe()->standard)
        tty_queue(ASK_TERMINAL_ID);
    ask_after(1);
    tty_flush();
}

static bool should_ask_width(void)
{
    return term.options.boxes && term.utf8 && !term.box_width && !term.asking_width &&
           terminfo_describe()->standard && term.cols >= COLS_TO_ASK && term.rows > WIDTH_ROW;
}

void term_show(const canvas *page)
{
    if (!term.greeted)
        greet();
    /* While mouse reports are on, GNU screen holds Escape back until the next key. */
    tty_set_mouse(term.options.mouse && term.input.decoder.terminal_id != GNU_SCREEN_ID);
    if (should_ask_width()) {
        term.asking_width = true;
        tty_queue(WIDTH_SAMPLE);
        if (!ask_after(1))
            ask();
        paint_forget();
    }
    paint_show(page, term.options.color, term_very_slow());
    if (tty_queued() > 0)
        ask_after(tty_queued());
    tty_flush();
    if (term.danger_unsent)
        term.danger_answers = term.pace.count;
    term.danger_unsent = false;
}

static void take_answer(term_event answer)
{
    if (term.asking_width && answer.y == WIDTH_ROW && answer.x > 0 && answer.x < COLS_TO_ASK) {
        term.asking_width = false;
        term.box_width = answer.x;
        term.redraw = true;
    }
    term.danger_answers -= term.danger_answers > 0;
    if (pacer_note_answer(&term.pace, term.input.arrived)) {
        ask();
        tty_flush();
    }
}

/* Whether the player has yet to see the frame that follows term_discard_input. */
static bool danger_unseen(void)
{
    return term.danger_unsent || (term.danger_answers > 0 && term.pace.count > 0 &&
                                  !pacer_gave_up(&term.pace, term_now()));
}

/* Deals with the events that are not for the caller. Those it returns as TERM_TIMEOUT. */
static term_event intercept(term_event event)
{
    if (event.kind == TERM_POSITION) {
        take_answer(event);
    } else if (event.kind == TERM_KEY && event.key == KEYCODE_CTRL('L')) {
        pacer_note_input(&term.pace, term.input.arrived);
        paint_forget();
        term.redraw = true;
    } else if (event.kind != TERM_TIMEOUT) {
        pacer_note_input(&term.pace, term.input.arrived);
        restart_idle_time();
        if (!danger_unseen())
            return event;
        held_key_block(&term.input.held);
    }
    return (term_event){.kind = TERM_TIMEOUT};
}

/* The next event in what was read. It stops early where that calls for a redraw. */
static term_event next_event(void)
{
    const int id = term.input.decoder.terminal_id;
    term_event event = {.kind = TERM_TIMEOUT};
    for (term_event raw; event.kind == TERM_TIMEOUT && !term.redraw &&
                         (raw = input_next(&term.input)).kind != TERM_TIMEOUT;)
        event = intercept(raw);
    term.redraw |= id != term.input.decoder.terminal_id;
    return event;
}

/* Waits for the terminal and `fds` until `deadline`. Returns those that can be read. */
static fd_set await(const int *fds, int count, int64_t deadline)
{
    fd_set set;
    FD_ZERO(&set);
    FD_SET(tty_input(), &set);
    for (int i = 0; i < count; i++)
        FD_SET(fds[i], &set);
    const int64_t left = deadline - term_now();
    signals_await(&set, deadline == INT64_MAX ? TERM_FOREVER : left > 0 ? (int)left : 0);
    return set;
}

term_event term_read(int timeout_ms)
{
    return term_wait(timeout_ms, NULL, 0);
}

term_event term_wait(int timeout_ms, const int *fds, int count)
{
    int64_t deadline = timeout_ms < 0 ? INT64_MAX : term_now() + timeout_ms;
    for (bool silent = false;;) {
        if (signals_take_pending()) {
            take_terminal();
            term.redraw = true;
        }
        if (tty_abandoned())
            return (term_event){.kind = TERM_QUIT};
        term_event event = next_event();
        if (event.kind == TERM_TIMEOUT && term.redraw) {
            term.redraw = false;
            return (term_event){.kind = TERM_REDRAW};
        }
        if (event.kind == TERM_TIMEOUT && silent)
            event = intercept(input_expire(&term.input));
        if (timeout_ms == TERM_UNTIL_READY)
            deadline = pacer_next_frame(&term.pace, term_now());
        if (event.kind != TERM_TIMEOUT || (silent && term_now() >= deadline))
            return event;
        const int64_t expiry = input_deadline(&term.input);
        fd_set ready = await(fds, count, expiry < deadline ? expiry : deadline);
        silent = !FD_ISSET(tty_input(), &ready);
        if (!silent)
            input_read(&term.input);
        /* They take turns, so that a busy one cannot starve the others. */
        for (int i = 0; i < count; i++) {
            term.served = (term.served + 1) % count;
            if (FD_ISSET(fds[term.served], &ready))
                return (term_event){.kind = TERM_READABLE, .x = term.served};
        }
    }
}

bool term_ready(void)
{
    const int64_t now = term_now();
    return pacer_next_frame(&term.pace, now) <= now;
}

bool term_slow(void)
{
    return pacer_is_slow(&term.pace);
}

bool term_very_slow(void)
{
    return pacer_is_very_slow(&term.pace);
}

bool term_busy(void)
{
    return tty_busy();
}

void term_discard_input(void)
{
    fd_set ready;
    do {
        /* Decoded and not skipped, so that no answer or half of a sequence is lost. */
        for (term_event event; (event = input_next(&term.input)).kind != TERM_TIMEOUT;)
            intercept(event);
        ready = await(NULL, 0, 0);
    } while (FD_ISSET(tty_input(), &ready) && input_read(&term.input));
    if (!term.input.decoder.pasting)
        decoder_expire(&term.input.decoder);
    held_key_block(&term.input.held);
    term.danger_unsent = pacer_lags(&term.pace);
}
