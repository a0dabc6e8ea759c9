#include "bench/scratch.h"

#include "bench/table.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char home[] = "/tmp/meiro-bench-XXXXXX";

static void leave(void)
{
    scratch_clear();
    rmdir(home);
}

void scratch_enter(void)
{
    char top[PATH_MAX];
    require(getcwd(top, sizeof top) && mkdtemp(home) && chdir(home) == 0 && atexit(leave) == 0,
            "cannot make a scratch folder");
    setenv("TOP", top, 1);
    setenv("HOME", home, 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
}

const char *scratch_home(void)
{
    return home;
}

void scratch_clear(void)
{
    scratch_run("find %s -mindepth 1 -delete", home);
}

command_cost scratch_run(const char *format, ...)
{
    char line[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    const double began = clock_ms();
    const pid_t pid = fork();
    if (pid == 0) {
        execlp("sh", "sh", "-c", line, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = -1;
    struct rusage used = {0};
    require(pid > 0 && wait4(pid, &status, 0, &used) == pid && status == 0, "failed: %s", line);
    return (command_cost){clock_ms() - began, (double)used.ru_maxrss * 1024};
}
