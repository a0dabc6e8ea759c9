#include "support/slow_link.h"

#include <math.h>
#include <poll.h>
#include <pty.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { QUEUE_BYTES = 1 << 20, PIECE = 4096, CANNOT_RUN = 127 };

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* One direction: a ring of bytes, each with the time at which it arrives. */
typedef struct lane {
    int from, to;
    bool ended;
    double busy_until;
    size_t first, end;
    char bytes[QUEUE_BYTES];
    double due[QUEUE_BYTES];
} lane;

static void take_in(lane *way, slow_link speed)
{
    char piece[PIECE];
    const ssize_t count = read(way->from, piece, sizeof piece);
    way->ended = count <= 0;
    way->busy_until = fmax(way->busy_until, now_ms());
    for (ssize_t i = 0; i < count; i++, way->end++) {
        way->busy_until += 10 * 1e3 / speed.bits_per_second;
        way->bytes[way->end % QUEUE_BYTES] = piece[i];
        way->due[way->end % QUEUE_BYTES] = way->busy_until + speed.round_trip_ms / 2.0;
    }
}

/* False once the lane has nothing more to carry, ever. */
static bool deliver(lane *way)
{
    char piece[PIECE];
    ssize_t count = 0;
    for (const double now = now_ms();
         count < PIECE && way->first < way->end && way->due[way->first % QUEUE_BYTES] <= now;)
        piece[count++] = way->bytes[way->first++ % QUEUE_BYTES];
    return (count == 0 || write(way->to, piece, (size_t)count) == count) &&
           !(way->ended && way->first == way->end);
}

void slow_link_relay(slow_link speed, int near, int far)
{
    static lane ways[2];
    ways[0].from = ways[1].to = near;
    ways[0].to = ways[1].from = far;
    while (deliver(&ways[0]) && deliver(&ways[1])) {
        struct pollfd watch[2];
        bool carrying = false;
        for (int i = 0; i < 2; i++) {
            const size_t queued = ways[i].end - ways[i].first;
            const bool open = !ways[i].ended && queued + PIECE <= QUEUE_BYTES;
            watch[i] = (struct pollfd){.fd = open ? ways[i].from : -1, .events = POLLIN};
            carrying |= queued > 0;
        }
        poll(watch, 2, carrying ? 2 : -1);
        for (int i = 0; i < 2; i++)
            if (watch[i].revents)
                take_in(&ways[i], speed);
    }
}

static struct {
    slow_link speed;
    const char *const *argv;
} wanted;

static int run_far_end(void)
{
    int far = -1;
    struct termios raw;
    const pid_t pid = forkpty(&far, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (pid == 0)
        execvp(wanted.argv[0], (char *const *)wanted.argv);
    if (pid <= 0 || tcgetattr(STDIN_FILENO, &raw) != 0)
        _exit(CANNOT_RUN);
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    slow_link_relay(wanted.speed, STDIN_FILENO, far);
    return 0;
}

pty *slow_link_start(slow_link speed, const char *const *argv)
{
    wanted.speed = speed;
    wanted.argv = argv;
    return pty_start((pty_options){.function = run_far_end});
}

static link_lag watch(pty *t, const char *keys, int for_ms, bool until_quiet)
{
    const size_t before = pty_status(t).bytes;
    const double began = now_ms();
    uint64_t shown = pty_digest(t, 80, 24);
    link_lag lag = {0};
    pty_send(t, keys);
    for (double from = began; now_ms() - from < for_ms;) {
        if (!pty_read(t))
            continue;
        from = until_quiet ? now_ms() : from;
        const uint64_t digest = pty_digest(t, 80, 24);
        if (digest != shown)
            lag.ms = now_ms() - began;
        shown = digest;
    }
    lag.bytes = pty_status(t).bytes - before;
    for (const char *at = pty_output(t) + before; (at = strstr(at, "\033[6n")); at++)
        lag.frames++;
    return lag;
}

link_lag slow_link_type(pty *t, const char *keys, int for_ms)
{
    return watch(t, keys, for_ms, false);
}

link_lag slow_link_settle(pty *t, const char *keys, int quiet_ms)
{
    return watch(t, keys, quiet_ms, true);
}
