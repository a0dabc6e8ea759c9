#include "bench/probe.h"

#include "bench/scratch.h"

#include <math.h>
#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SILENCE_MS = 2, PATIENCE_MS = 60 * 1000 };

/* meiro paces its frames by the answers, and draws boxes only where one says they are narrow. */
static const char question[] = "\033[6n", reply[] = "\033[2;2R";

static void put(probe *p, const char *keys)
{
    require(write(p->master, keys, strlen(keys)) == (ssize_t)strlen(keys), "cannot type");
}

static bool readable(int fd, int timeout_ms)
{
    return poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, timeout_ms) > 0;
}

static bool at_rest(probe *p)
{
    job_poll(&p->child);
    return (p->child.ended || (!readable(p->slave, 0) && job_observe(&p->child) == JOB_ASLEEP)) &&
           !readable(p->master, 0);
}

static void answer_questions(probe *p, const char *piece)
{
    for (const char *byte = piece; *byte; byte++) {
        p->matched = *byte == question[p->matched] ? p->matched + 1 : *byte == *question;
        if (!question[p->matched]) {
            put(p, reply);
            p->matched = 0;
        }
    }
}

static answer hear(probe *p, double began, double for_ms)
{
    answer got = {0};
    *p->heard = '\0';
    while (clock_ms() - began < for_ms) {
        require(clock_ms() - began < PATIENCE_MS, "a program never came to rest:\n%s", p->heard);
        if (!readable(p->master, SILENCE_MS)) {
            if (at_rest(p))
                break;
            continue;
        }
        char piece[4096];
        const ssize_t count = read(p->master, piece, sizeof piece - 1);
        const double now = clock_ms() - began;
        require(count > 0, "cannot read the terminal");
        piece[count] = '\0';
        if (got.bytes < sizeof p->heard)
            snprintf(p->heard + got.bytes, sizeof p->heard - got.bytes, "%s", piece);
        got = (answer){got.bytes ? got.first_ms : now, now, got.bytes + (size_t)count};
        answer_questions(p, piece);
    }
    return got;
}

/* In memory that the child shares, so that the clock leaves out the setting up of its session. */
static struct launch {
    const char *const *argv;
    double at;
} * launch;

static int launch_now(void)
{
    launch->at = clock_ms();
    return execvp(launch->argv[0], (char *const *)launch->argv);
}

void probe_start(probe *p, pty_options options)
{
    struct winsize size = {.ws_row = (unsigned short)(options.rows ? options.rows : 24),
                           .ws_col = (unsigned short)(options.cols ? options.cols : 80)};
    options.home = scratch_home();
    p->matched = 0;
    require(openpty(&p->master, &p->slave, NULL, NULL, &size) == 0, "cannot open a terminal");
    launch = mmap(NULL, sizeof *launch, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(launch != MAP_FAILED, "out of memory");
    launch->argv = options.argv;
    options.function = launch_now;
    const double began = clock_ms();
    require(job_start(&p->child, &options, p->slave, options.home), "cannot start a program");
    p->start = hear(p, began, INFINITY);
    p->start.first_ms -= launch->at - began;
    p->start.last_ms -= launch->at - began;
    munmap(launch, sizeof *launch);
    require(!p->child.ended, "a program ended at once:\n%s", p->heard);
}

answer probe_watch(probe *p, const char *keys, double for_ms)
{
    const double began = clock_ms();
    put(p, keys);
    return hear(p, began, for_ms);
}

answer probe_send(probe *p, const char *keys)
{
    return probe_watch(p, keys, INFINITY);
}

answer probe_relay(probe *from, const char *keys, probe *to)
{
    const double began = clock_ms();
    put(from, keys);
    require(readable(to->master, PATIENCE_MS), "a key never reached the other terminal");
    return hear(to, began, INFINITY);
}

size_t probe_take(probe *p)
{
    char piece[4096];
    const ssize_t count = readable(p->master, 0) ? read(p->master, piece, sizeof piece - 1) : 0;
    require(count >= 0, "cannot read the terminal");
    piece[count] = '\0';
    answer_questions(p, piece);
    return (size_t)count;
}

void probe_type(probe *p, const char *keys, typing *record)
{
    for (; *keys; keys++) {
        const answer got = probe_send(p, (const char[]){*keys, '\0'});
        require(!p->child.ended, "a program ended early:\n%s", p->heard);
        if (got.bytes == 0)
            continue;
        sample_add(&record->first_ms, got.first_ms);
        sample_add(&record->last_ms, got.last_ms);
    }
}

const char *probe_shows(probe *p, const char *text)
{
    probe_send(p, "\f");
    return strstr(p->heard, text);
}

double probe_steps(probe *p)
{
    const char *field = probe_shows(p, "Steps:");
    require(field, "there is no status line:\n%s", p->heard);
    return strtod(field + strlen("Steps:"), NULL);
}

double probe_status(const probe *p, const char *field)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", (int)p->child.pid);
    FILE *file = fopen(line, "r");
    double value = NAN;
    while (file && isnan(value) && fgets(line, sizeof line, file))
        if (strncmp(line, field, strlen(field)) == 0)
            value = strtod(line + strlen(field) + 1, NULL);
    require(file && fclose(file) == 0 && !isnan(value), "/proc has no %s", field);
    return value;
}

double probe_peak_mb(const probe *p)
{
    return probe_status(p, "VmHWM") * 1024 / 1e6;
}

void probe_leave(probe *p, const char *keys)
{
    probe_send(p, keys);
    require(p->child.ended && p->child.status == 0, "a program did not leave:\n%s", p->heard);
    probe_end(p);
}

void probe_end(probe *p)
{
    job_end(&p->child);
    close(p->master);
    close(p->slave);
}
