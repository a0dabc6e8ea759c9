#include "term/tty.h"

#include "term/clock.h"
#include "term/decode.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define MOUSE_ON "\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define ASK_POSITION "\033[6n"

enum { STALL_MS = 100, NEXT_ANSWER_MS = 4000 };
enum { USUAL_COLS = 80, USUAL_ROWS = 24, LONGEST_SIDE = 2000 };

/* A field that signal handlers read is a sig_atomic_t, or changes only with signals blocked. */
static struct {
    int input, output, null;
    tty_codes codes;
    struct termios found, raw;
    bool mouse;
    decoder answers; /* sees all input, to count the answers in it */
    volatile sig_atomic_t held, abandoned, unanswered, patience_ms;
    char queue[1 << 15];
    size_t queue_length;
    int queued;
} tty;

static int open_input(bool stdin_spent)
{
    return stdin_spent ? open("/dev/tty", O_RDONLY | O_CLOEXEC)
                       : fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
}

const char *tty_check(bool stdin_spent)
{
    if (!isatty(STDOUT_FILENO))
        return "standard output is not a terminal";
    const int input = open_input(stdin_spent);
    const bool usable = input >= 0 && isatty(input);
    if (input >= 0)
        close(input);
    if (usable)
        return NULL;
    return stdin_spent ? "there is no terminal to read keys from"
                       : "standard input is not a terminal";
}

bool tty_open(bool stdin_spent)
{
    tty.abandoned = tty.mouse = false;
    tty.input = open_input(stdin_spent);
    tty.null = open("/dev/null", O_WRONLY | O_CLOEXEC);
    tty.output = open("/dev/null", O_WRONLY | O_CLOEXEC);
    return tty.input >= 0 && tty.null >= 0 && tty.output >= 0;
}

void tty_close(void)
{
    close(tty.input);
    close(tty.null);
    close(tty.output);
}

int tty_input(void)
{
    return tty.input;
}

static sigset_t block_signals(void)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    return before;
}

static bool ready(int fd, short event, int timeout_ms)
{
    struct pollfd watch = {.fd = fd, .events = event};
    return poll(&watch, 1, timeout_ms) > 0;
}

/* Returns what could not be written. */
static const char *put(int fd, const char *text)
{
    for (ssize_t sent = 0; *text && (sent = write(fd, text, strlen(text))) > 0;)
        text += sent;
    return text;
}

static void write_queue(void)
{
    /* Another program may have left the terminal in non-blocking mode. */
    for (const char *rest = tty.queue; *(rest = put(tty.output, rest)) && errno == EAGAIN;)
        ready(tty.output, POLLOUT, -1);
    tty.queue[tty.queue_length = 0] = '\0';
}

void tty_queue(const char *text)
{
    for (; *text; text++, tty.queued++) {
        if (tty.queue_length + 1 == sizeof tty.queue)
            write_queue();
        tty.queue[tty.queue_length++] = *text;
    }
    tty.queue[tty.queue_length] = '\0';
}

int tty_queued(void)
{
    return tty.queued;
}

void tty_flush(void)
{
    write_queue();
    tty.queued = 0;
}

/* Call with signals blocked. */
static ssize_t read_and_count_answers(uint8_t *bytes, size_t size)
{
    const ssize_t count = read(tty.input, bytes, size);
    for (ssize_t i = 0; i < count; i++)
        if (decoder_feed(&tty.answers, bytes[i]).kind == TERM_POSITION && tty.unanswered > 0)
            tty.unanswered--;
    return count;
}

int tty_read(uint8_t *bytes, int size)
{
    const sigset_t mask = block_signals();
    const ssize_t count = tty.held ? read_and_count_answers(bytes, (size_t)size) : 0;
    sigprocmask(SIG_SETMASK, &mask, NULL);
    if (count > 0)
        return (int)count;
    if ((count < 0 && errno != EAGAIN && errno != EINTR) || !isatty(tty.input))
        tty_abandon();
    return 0;
}

bool tty_await_foreground(void)
{
    /* tcdrain changes nothing, but raises SIGTTOU in a job that is in the background. */
    return tcdrain(tty.input) == 0 || errno == EINTR;
}

bool tty_take(const tty_codes *codes)
{
    const sigset_t mask = block_signals();
    const bool taking = !tty.held && !tty.abandoned && tcgetattr(tty.input, &tty.found) == 0;
    if (taking) {
        tty.codes = *codes;
        tty.raw = tty.found;
        tty.raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP);
        tty.raw.c_oflag &= ~(tcflag_t)OPOST;
        tty.raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | IEXTEN);
        /* Without NOFLSH, Ctrl-C and Ctrl-Z would drop questions or answers that are due. */
        tty.raw.c_lflag |= ISIG | NOFLSH;
        /* A read never waits: a signal handler can empty the queue after select saw it filled. */
        tty.raw.c_cc[VMIN] = tty.raw.c_cc[VTIME] = 0;
        tcsetattr(tty.input, TCSANOW, &tty.raw);
        dup2(STDOUT_FILENO, tty.output);
        tty.answers = (decoder){0};
        tty.unanswered = 0;
        tty.held = true;
    }
    sigprocmask(SIG_SETMASK, &mask, NULL);
    if (!taking)
        return false;
    put(tty.output, codes->take);
    if (codes->xterm_modes)
        put(tty.output, tty.mouse ? PASTE_ON MOUSE_ON : PASTE_ON);
    return true;
}

/* On a stalled link, the frames that wait there are dropped to make room. */
static void put_without_blocking(const char *text)
{
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    if (!ready(STDOUT_FILENO, POLLOUT, STALL_MS))
        tcflush(STDOUT_FILENO, TCOFLUSH);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const char *rest = put(STDOUT_FILENO, text);
    if (*rest && ready(STDOUT_FILENO, POLLOUT, STALL_MS))
        put(STDOUT_FILENO, rest);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
}

static void await_answers(void)
{
    int64_t deadline = term_now() + tty.patience_ms;
    for (int64_t left = tty.patience_ms; tty.unanswered > 0 && left > 0;
         left = deadline - term_now()) {
        uint8_t bytes[256];
        const int before = tty.unanswered;
        if (!ready(tty.input, POLLIN, (int)left) ||
            read_and_count_answers(bytes, sizeof bytes) <= 0)
            return;
        /* The link works, so the rest will come, however slow it has become. */
        if (tty.unanswered < before && deadline < term_now() + NEXT_ANSWER_MS)
            deadline = term_now() + NEXT_ANSWER_MS;
    }
}

/* After SIGSTOP the shell may have the terminal, with modes and input of its own. */
static void restore_modes(void)
{
    const pid_t foreground = tcgetpgrp(tty.input);
    struct termios now;
    if (foreground < 0 || foreground == getpgrp()) {
        await_answers();
        tcflush(tty.input, TCIFLUSH);
    } else if (tcgetattr(tty.input, &now) != 0 || now.c_oflag != tty.raw.c_oflag) {
        return;
    }
    tcsetattr(tty.input, TCSANOW, &tty.found);
}

void tty_give_back(void)
{
    const sigset_t mask = block_signals();
    if (tty.held) {
        char text[sizeof(MOUSE_OFF PASTE_OFF) + sizeof tty.codes.give_back];
        stpcpy(stpcpy(text, tty.codes.xterm_modes ? MOUSE_OFF PASTE_OFF : ""), tty.codes.give_back);
        tty.held = false;
        dup2(tty.null, tty.output);
        put_without_blocking(text);
        restore_modes();
    }
    sigprocmask(SIG_SETMASK, &mask, NULL);
}

void tty_abandon(void)
{
    tty.abandoned = true;
    tty_give_back();
}

bool tty_abandoned(void)
{
    return tty.abandoned;
}

void tty_set_mouse(bool on)
{
    if (on != tty.mouse && tty.codes.xterm_modes)
        tty_queue(on ? MOUSE_ON : MOUSE_OFF);
    tty.mouse = on;
}

void tty_ask(int patience_ms)
{
    tty.patience_ms = patience_ms;
    tty.unanswered++;
    tty_queue(ASK_POSITION);
}

/* A serial line reports a size of 0. */
static int side(int reported, int usual)
{
    return reported == 0 ? usual : reported < LONGEST_SIDE ? reported : LONGEST_SIDE;
}

void tty_size(int *cols, int *rows)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *cols = side(size.ws_col, USUAL_COLS);
    *rows = side(size.ws_row, USUAL_ROWS);
}

bool tty_busy(void)
{
    int queued = 0;
    ioctl(tty.output, TIOCOUTQ, &queued);
    return queued > 0 || !ready(tty.output, POLLOUT, 0);
}
