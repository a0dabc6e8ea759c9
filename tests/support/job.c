#include "support/job.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, MOST_ARGUMENTS = 64, MOST_FILES = 256, FOREGROUND_REQUEST = SIGUSR1 };

/* Only there under a sanitizer, which has read its options long before a fork. */
extern void set_report_path(const char *path) __asm__("__sanitizer_set_report_path")
    __attribute__((weak));

static void set_environment(const pty_options *options, const char *reports)
{
    static const char *const kept[] = {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"};
    char values[3][4096], log[256];
    snprintf(log, sizeof log, "%s/report", reports);
    for (int i = 0; i < 3; i++) {
        const char *value = getenv(kept[i]);
        snprintf(values[i], sizeof values[i], "%s%s%s", value ? value : "", i ? ":log_path=" : "",
                 i ? log : "");
    }
    clearenv();
    for (int i = 0; i < 3; i++)
        setenv(kept[i], values[i], 1);
    setenv("HOME", options->home, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("MEIRO_BOARD", "/dev/null", 1);  /* so that no test reaches the machine's board */
    setenv("MEIRO_TABLES", "/dev/null", 1); /* or its tables */
    for (const char *const *entry = options->env; entry && *entry; entry++)
        if (strchr(*entry, '='))
            putenv((char *)*entry);
        else
            unsetenv(*entry);
    if (set_report_path)
        set_report_path(log);
}

static void run_program(const pty_options *options, const char *reports)
{
    const char *meiro = getenv("MEIRO");
    const char *argv[MOST_ARGUMENTS] = {meiro ? meiro : "build/meiro"};
    for (int i = 0; options->args && options->args[i] && i + 2 < MOST_ARGUMENTS; i++)
        argv[i + 1] = options->args[i];
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    /* Undoes what Check, make or nohup set up, but leaves a sanitizer its handlers. */
    for (int number = 1; number < SIGSYS; number++)
        if (number != SIGSEGV && number != SIGBUS && number != SIGFPE)
            signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    set_environment(options, reports);
    for (int fd = STDERR_FILENO + 1; fd < MOST_FILES; fd++)
        close(fd);
    if (options->function)
        exit(options->function());
    const char *const *command = options->argv ? options->argv : argv;
    execvp(command[0], (char *const *)command);
    perror(command[0]);
    _exit(CANNOT_RUN);
}

static void tell(int news, int value)
{
    if (write(news, &value, sizeof value) != sizeof value)
        _exit(CANNOT_RUN);
}

/* Without a parent in its session, a job would be an orphan, which Ctrl-Z does not stop. */
static void run_shell(const pty_options *options, int terminal, const char *reports, int news)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(terminal, fd);
    /* Any copy of a master side would keep that terminal from hanging up. */
    for (int fd = STDERR_FILENO + 1; fd < MOST_FILES; fd++)
        if (fd != news)
            close(fd);
    const pid_t pid = fork();
    if (pid == 0)
        run_program(options, reports);
    tell(news, pid);
    for (int number = 0, status = 0; pid > 0 && sigwait(&all, &number) == 0;) {
        if (number == FOREGROUND_REQUEST)
            tcsetpgrp(STDIN_FILENO, pid);
        if (number == SIGHUP)
            kill(-pid, SIGHUP);
        /* A needless SIGCONT can hang LeakSanitizer, which stops the process as it exits. */
        if ((number == SIGHUP && WIFSTOPPED(status)) || number == FOREGROUND_REQUEST)
            kill(-pid, SIGCONT);
        while (waitpid(pid, &status, WNOHANG | WUNTRACED | WCONTINUED) > 0) {
            if (!WIFCONTINUED(status))
                tcsetpgrp(STDIN_FILENO, getpgrp());
            tell(news, status);
        }
        if (number == FOREGROUND_REQUEST)
            tell(news, -1);
    }
    _exit(CANNOT_RUN);
}

bool job_start(job *child, const pty_options *options, int terminal, const char *reports)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fflush(NULL);
    *child = (job){.shell = fork(), .news = ends[0]};
    if (child->shell == 0)
        run_shell(options, terminal, reports, ends[1]);
    close(ends[1]);
    return read(child->news, &child->pid, sizeof child->pid) > 0 && child->pid > 0;
}

/* False for the shell's word that it has done a request. */
static bool hear(job *child)
{
    int status = -1;
    if (read(child->news, &status, sizeof status) != sizeof status || status == -1)
        return false;
    child->stopped = WIFSTOPPED(status);
    child->ended = WIFEXITED(status) || WIFSIGNALED(status);
    child->status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    return true;
}

void job_poll(job *child)
{
    struct pollfd watch = {.fd = child->news, .events = POLLIN};
    while (poll(&watch, 1, 0) > 0 && hear(child))
        continue;
}

static const char *read_proc(const job *child, const char *name)
{
    static char text[512];
    snprintf(text, sizeof text, "/proc/%d/%s", (int)child->pid, name);
    const int fd = open(text, O_RDONLY);
    const ssize_t count = read(fd, text, sizeof text - 1);
    text[count > 0 ? count : 0] = '\0';
    close(fd);
    return text;
}

/* The state comes first: a process that is being woken still names the call that it slept in. */
job_activity job_observe(const job *child)
{
    if (!strstr(read_proc(child, "stat"), ") S "))
        return JOB_RUNNING;
    long call = -1;
    unsigned long arg[5] = {0};
    const int fields = sscanf(read_proc(child, "syscall"), "%ld %lx %lx %lx %lx %lx", &call, arg,
                              arg + 1, arg + 2, arg + 3, arg + 4);
    switch (fields == 6 ? call : -1) {
    case SYS_write:
        return JOB_WRITING;
    case SYS_read:
        return arg[0] == STDIN_FILENO ? JOB_ASLEEP : JOB_RUNNING;
    case SYS_pselect6:
        return arg[4] ? JOB_NAPPING : JOB_ASLEEP;
    case SYS_ppoll:
        return arg[2] ? JOB_NAPPING : JOB_ASLEEP;
#ifdef SYS_poll
    case SYS_poll:
        return (int)arg[2] < 0 ? JOB_ASLEEP : JOB_NAPPING;
#endif
    default:
        return JOB_RUNNING;
    }
}

void job_foreground(job *child)
{
    kill(child->shell, FOREGROUND_REQUEST);
    while (hear(child))
        continue;
}

void job_end(job *child)
{
    job_poll(child);
    if (!child->ended) {
        kill(-child->pid, SIGKILL);
        kill(child->pid, SIGKILL);
    }
    while (!child->ended && hear(child))
        continue;
    kill(child->shell, SIGKILL);
    waitpid(child->shell, NULL, 0);
    close(child->news);
}
