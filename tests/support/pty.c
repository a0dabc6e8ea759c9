#include "support/pty.h"

#include "support/pty_inside.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* Only there to end a hang. */
enum { PATIENCE_SECONDS = 60 };

static bool print_reports(const pty *t)
{
    /* Beside ASan, gcc's UBSan writes to standard error whatever it is told. */
    const char *undefined = strstr(pty_output(t), "runtime error:");
    bool any = undefined;
    if (undefined)
        fprintf(stderr, "%.*s\n", (int)strcspn(undefined, "\n"), undefined);
    DIR *folder = opendir(t->reports);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        char bytes[4096];
        const int fd = openat(dirfd(folder), entry->d_name, O_RDONLY);
        for (ssize_t count; (count = read(fd, bytes, sizeof bytes)) > 0; any = true)
            fwrite(bytes, 1, (size_t)count, stderr);
        close(fd);
    }
    if (folder)
        closedir(folder);
    return any;
}

static _Noreturn void fail(pty *t, const char *cause, const char *detail)
{
    print_reports(t);
    fprintf(stderr, "pty: %s%s\n%s", cause, detail, t->screen ? pty_screen(t) : "");
    if (t->child.ended)
        fprintf(stderr, "pty: the program ended with status %d\n", t->child.status);
    abort();
}

static int on_property(VTermProp property, VTermValue *value, void *user)
{
    pty_state *state = &((pty *)user)->state;
    if (property == VTERM_PROP_CURSORVISIBLE)
        state->cursor_visible = value->boolean;
    else if (property == VTERM_PROP_ALTSCREEN)
        state->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        state->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void on_reply(const char *bytes, size_t count, void *user)
{
    pty *t = user;
    if (!t->mute && t->master >= 0 && write(t->master, bytes, count) < 0)
        fail(t, "no room for the terminal's reply", "");
}

/* libvterm 0.1 mishandles a screen of one column, so its own is never that narrow. */
static int emulated_cols(const pty *t)
{
    return t->cols < 2 ? 2 : t->cols;
}

pty *pty_start(pty_options options)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    pty *t = grown(NULL, sizeof *t);
    *t = (pty){.cols = options.cols ? options.cols : 80,
               .rows = options.rows ? options.rows : 24,
               .reports = "/tmp/meiro-reports-XXXXXX",
               .scratch_home = "/tmp/meiro-home-XXXXXX",
               .mute = options.mute,
               .state.cursor_visible = true};
    t->home = options.home = options.home ? options.home : mkdtemp(t->scratch_home);
    struct winsize size = {.ws_row = (unsigned short)t->rows, .ws_col = (unsigned short)t->cols};
    if (!t->home || !mkdtemp(t->reports) ||
        openpty(&t->master, &t->slave, NULL, NULL, &size) != 0 ||
        tcgetattr(t->slave, &t->found) != 0 || fcntl(t->master, F_SETFL, O_NONBLOCK) != 0 ||
        !job_start(&t->child, &options, t->slave, t->reports))
        fail(t, "cannot start the program", "");
    t->vterm = vterm_new(t->rows, emulated_cols(t));
    vterm_set_utf8(t->vterm, 1);
    vterm_output_set_callback(t->vterm, on_reply, t);
    t->screen = vterm_obtain_screen(t->vterm);
    vterm_screen_set_callbacks(t->screen, &callbacks, t);
    vterm_screen_enable_altscreen(t->screen, 1);
    vterm_screen_reset(t->screen, 1);
    return t;
}

const char *pty_home(const pty *t)
{
    return t->home;
}

pid_t pty_pid(const pty *t)
{
    return t->child.pid;
}

/* Puts a piece of output on the screen, and returns whether there was any. */
static bool take_output(pty *t)
{
    enum { PIECE = 1 << 16 };
    if (t->state.bytes + PIECE >= t->output_room) {
        t->output_room = 2 * (t->state.bytes + PIECE);
        t->output = grown(t->output, t->output_room);
    }
    char *piece = t->output + t->state.bytes;
    const ssize_t count = read(t->master, piece, PIECE);
    piece[count > 0 ? count : 0] = '\0';
    if (count <= 0)
        return false;
    t->state.bytes += (size_t)count;
    pty_emulate(t, piece, piece + count);
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void pty_close(pty *t)
{
    job_end(&t->child);
    while (take_output(t))
        continue;
    if (print_reports(t))
        fail(t, "a sanitizer reported on the program", "");
    nftw(t->reports, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    if (t->home == t->scratch_home)
        nftw(t->home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    pty_hang_up(t);
    close(t->slave);
    vterm_free(t->vterm);
    free(t->text);
    free(t->output);
    free(t);
}

/* One step of a wait that began at `start`. */
static void wait_a_little(pty *t, time_t start, const char *what, const char *detail)
{
    struct pollfd watch[] = {{.fd = t->master, .events = POLLIN},
                             {.fd = t->child.news, .events = POLLIN}};
    if (time(NULL) - start > PATIENCE_SECONDS)
        fail(t, what, detail);
    poll(watch, 2, 1);
    job_poll(&t->child);
    take_output(t);
}

bool pty_read(pty *t)
{
    poll(&(struct pollfd){.fd = t->master, .events = POLLIN}, 1, 1);
    return take_output(t);
}

void pty_write(pty *t, const void *bytes, size_t count)
{
    const time_t start = time(NULL);
    for (size_t done = 0; done < count && !t->child.ended;) {
        const ssize_t sent = write(t->master, (const char *)bytes + done, count - done);
        if (sent > 0)
            done += (size_t)sent;
        else
            wait_a_little(t, start, "the program takes no input", "");
    }
}

void pty_send(pty *t, const char *keys)
{
    pty_write(t, keys, strlen(keys));
}

void pty_keys(pty *t, const char *keys)
{
    pty_send(t, keys);
    pty_idle(t);
}

void pty_mouse(pty *t, pty_action action, int x, int y)
{
    static const int buttons[] = {
        [PTY_PRESS] = 1, [PTY_RELEASE] = 1, [PTY_WHEEL_UP] = 4, [PTY_WHEEL_DOWN] = 5};
    vterm_mouse_move(t->vterm, y, x, VTERM_MOD_NONE);
    if (action != PTY_DRAG && t->state.mouse)
        vterm_mouse_button(t->vterm, buttons[action], action != PTY_RELEASE, VTERM_MOD_NONE);
}

void pty_click(pty *t, int x, int y)
{
    pty_mouse(t, PTY_PRESS, x, y);
    pty_mouse(t, PTY_RELEASE, x, y);
    pty_idle(t);
}

void pty_resize(pty *t, int cols, int rows)
{
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)cols};
    t->cols = cols;
    t->rows = rows;
    vterm_set_size(t->vterm, rows, emulated_cols(t));
    ioctl(t->master, TIOCSWINSZ, &size);
}

void pty_limit(pty *t, int resource, uint64_t most)
{
    uint64_t limits[2];
    if (syscall(SYS_prlimit64, pty_pid(t), resource, NULL, limits) != 0)
        fail(t, "cannot read a limit", "");
    limits[0] = most < limits[1] ? most : limits[1];
    if (syscall(SYS_prlimit64, pty_pid(t), resource, limits, NULL) != 0)
        fail(t, "cannot set a limit", "");
}

void pty_signal(pty *t, int number)
{
    job_poll(&t->child);
    if (!t->child.ended)
        kill(t->child.pid, number);
    if (number == SIGCONT)
        t->child.stopped = false;
}

void pty_hang_up(pty *t)
{
    if (t->master >= 0)
        close(t->master);
    t->master = -1;
}

void pty_foreground(pty *t)
{
    job_foreground(&t->child);
}

/* poll, unlike FIONREAD, first lets the kernel deliver what is on its way. */
static bool input_waits(const pty *t)
{
    struct pollfd watch = {.fd = t->slave, .events = POLLIN};
    return t->master >= 0 && poll(&watch, 1, 0) > 0;
}

/* In this order: with no input left, a program that is then seen asleep has dealt with it all. */
static void await_rest(pty *t, job_activity enough)
{
    for (const time_t start = time(NULL);; wait_a_little(t, start, "it never went idle", "")) {
        const bool typed_ahead = input_waits(t);
        const bool resting = !typed_ahead && job_observe(&t->child) >= enough;
        job_poll(&t->child);
        if ((resting || t->child.stopped || t->child.ended) && !take_output(t))
            return;
    }
}

pty *pty_idle(pty *t)
{
    await_rest(t, JOB_ASLEEP);
    return t;
}

void pty_caught_up(pty *t)
{
    await_rest(t, JOB_NAPPING);
}

static void await_text(pty *t, const char *text, bool shown)
{
    const char *cause = shown ? "the screen never showed: " : "the screen still shows: ";
    for (const time_t start = time(NULL); pty_shows(t, text) != shown;)
        if (!t->child.ended)
            wait_a_little(t, start, cause, text);
        else if (!take_output(t))
            fail(t, cause, text);
}

void pty_expect(pty *t, const char *text)
{
    await_text(t, text, true);
}

void pty_expect_gone(pty *t, const char *text)
{
    await_text(t, text, false);
}

int pty_wait(pty *t)
{
    for (const time_t start = time(NULL); !t->child.ended;)
        wait_a_little(t, start, "the program never ended", "");
    pty_idle(t);
    if (print_reports(t))
        fail(t, "a sanitizer reported on the program", "");
    return t->child.status;
}

int pty_leave(pty *t, const char *keys)
{
    pty_send(t, keys);
    return pty_wait(t);
}

void pty_stall(pty *t)
{
    for (const time_t start = time(NULL); job_observe(&t->child) != JOB_WRITING; poll(NULL, 0, 1))
        if (time(NULL) - start > PATIENCE_SECONDS)
            fail(t, "the program never blocked in a write", "");
}

void pty_wait_unread(pty *t)
{
    struct pollfd news = {.fd = t->child.news, .events = POLLIN};
    for (; !t->child.ended; job_poll(&t->child))
        if (poll(&news, 1, PATIENCE_SECONDS * 1000) == 0)
            fail(t, "the program never ended on a stalled link", "");
}

struct termios pty_termios(const pty *t)
{
    struct termios modes = {0};
    tcgetattr(t->slave, &modes);
    return modes;
}

const char *pty_output(const pty *t)
{
    return t->output ? t->output : "";
}

bool pty_restored(const pty *t)
{
    const struct termios now = pty_termios(t);
    /* Half a line only counts as input outside canonical mode. */
    struct termios raw = now;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(t->slave, TCSANOW, &raw);
    const bool left_over = input_waits(t);
    tcsetattr(t->slave, TCSANOW, &now);
    return now.c_iflag == t->found.c_iflag && now.c_oflag == t->found.c_oflag &&
           now.c_lflag == t->found.c_lflag &&
           memcmp(now.c_cc, t->found.c_cc, sizeof now.c_cc) == 0 && !left_over &&
           t->state.cursor_visible && !t->state.alternate_screen && !t->state.mouse;
}
