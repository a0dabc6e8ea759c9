/*
 * A program on a pseudo-terminal, seen through libvterm. It runs as the foreground job of a tiny
 * shell, so Ctrl-Z and hang-ups work as they do for a player. Cells count from 0.
 *
 * Whatever goes wrong ends the test: the cause and the screen go to standard error, and the process
 * aborts. That includes a sanitizer's report from the program. Nothing here sleeps for a fixed time
 * and hopes, and nothing needs Check. It does need Linux's /proc.
 */
#ifndef MEIRO_TESTS_PTY_H
#define MEIRO_TESTS_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>
#include <termios.h>

typedef struct pty pty;

/* A list of strings, as the fields below take them. */
#define PTY_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Every field may be left out. The program is `function`, else `argv`, else $MEIRO with `args`. */
typedef struct pty_options {
    const char *const *args;
    const char *const *argv;
    int (*function)(void); /* runs in a forked child, and returns its exit status */
    int cols, rows;        /* 80 by 24 */
    const char *home;      /* a scratch folder that pty_close removes */
    /* Besides HOME, PATH, TERM=xterm-256color and LANG=C.UTF-8. A bare name unsets. */
    const char *const *env;
    bool mute; /* the terminal answers no questions */
} pty_options;

pty *pty_start(pty_options options);

/* Starts $MEIRO with those arguments, at least one, and waits until it is idle. */
#define PTY_MEIRO(...) pty_idle(pty_start((pty_options){.args = PTY_LIST(__VA_ARGS__)}))

/* The same, in the home of `first`, which must stay open. A lone NULL gives the title menu. */
#define PTY_AGAIN(first, ...)                                                                      \
    pty_idle(pty_start((pty_options){.args = PTY_LIST(__VA_ARGS__), .home = pty_home(first)}))

/* Kills the program if it still runs. */
void pty_close(pty *t);

const char *pty_home(const pty *t);
pid_t pty_pid(const pty *t);

/* Input. Only pty_keys and pty_click wait for its effect. */

#define PTY_UP "\033[A"
#define PTY_DOWN "\033[B"
#define PTY_RIGHT "\033[C"
#define PTY_LEFT "\033[D"
#define PTY_ESCAPE "\033" /* last in its string, or it reads as Alt */

typedef enum pty_action {
    PTY_PRESS,
    PTY_DRAG,
    PTY_RELEASE,
    PTY_WHEEL_UP,
    PTY_WHEEL_DOWN
} pty_action;

void pty_write(pty *t, const void *bytes, size_t count);
void pty_send(pty *t, const char *keys);
void pty_keys(pty *t, const char *keys); /* pty_send, then pty_idle */

/* As a terminal would: in the encoding that the program asked for, or not at all. */
void pty_mouse(pty *t, pty_action action, int x, int y);
void pty_click(pty *t, int x, int y);

void pty_resize(pty *t, int cols, int rows);
void pty_signal(pty *t, int number);
void pty_limit(pty *t, int resource, uint64_t most); /* the soft limit, as in setrlimit */
void pty_hang_up(pty *t);
void pty_foreground(pty *t); /* the shell's fg */

/* Waiting. Output is only read in here and in pty_write: elsewhere the link is stalled. */

/*
 * Until the program has taken all input, all its output is on the screen, and it sleeps with no
 * time limit (so any animation is over), is stopped, or has ended. Returns `t`. Only the process
 * that was started is watched: have a script `exec` the program, and use pty_expect across ssh.
 */
pty *pty_idle(pty *t);

/* The same, but a sleep with a time limit will do: for screens that never stop moving. */
void pty_caught_up(pty *t);

/* For output, a millisecond at most. Returns whether any came. */
bool pty_read(pty *t);

/* Until some row shows the text, or none does. The rest of that frame may be yet to come. */
void pty_expect(pty *t, const char *text);
void pty_expect_gone(pty *t, const char *text);

/* Until the program ends. Returns its exit status, or 128 plus the signal that killed it. */
int pty_wait(pty *t);

/* Types the keys, and gives pty_wait. */
int pty_leave(pty *t, const char *keys);

/* Until it is blocked in a write, because nothing reads its output. */
void pty_stall(pty *t);

/* Until it ends, with the link stalled all the while. */
void pty_wait_unread(pty *t);

/* The screen, as last read. Text is UTF-8, and is good until the next call that returns any. */

typedef struct pty_cell {
    uint32_t glyph; /* 0 under the right half of a wide character */
    int color;      /* PTY_DEFAULT_COLOR, a palette index, or PTY_RGB plus 0xrrggbb */
    int background;
    bool bold, reverse, underline; /* libvterm does not keep dim */
} pty_cell;

enum { PTY_DEFAULT_COLOR = -1, PTY_RGB = 1 << 24 };

typedef struct pty_state {
    int cursor_x, cursor_y;
    bool cursor_visible, alternate_screen, mouse;
    bool stopped, ended;
    size_t bytes; /* of output, so far */
} pty_state;

const char *pty_row(pty *t, int y); /* without trailing blanks */
const char *pty_screen(pty *t);     /* the rows, each with a newline */
bool pty_shows(pty *t, const char *text);
bool pty_find(pty *t, const char *text, int *x, int *y);
pty_cell pty_cell_at(const pty *t, int x, int y);
uint64_t pty_digest(const pty *t, int cols,
                    int rows); /* of the glyphs and colours at the top left */
pty_state pty_status(const pty *t);
struct termios pty_termios(const pty *t);

/* All output so far, with a '\0' after it, for what a screen cannot tell. */
const char *pty_output(const pty *t);

/* Whether modes, screen, cursor and mouse are as before the program, and no input is left over. */
bool pty_restored(const pty *t);

#endif
