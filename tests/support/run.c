#include "support/run.h"

#include <check.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs its first argument. */
static const char wrapper[] =
    "export TOP=\"$PWD\" PATH=\"$(dirname \"${MEIRO:?}\"):$PATH\" LC_ALL=C.UTF-8\n"
    "unset XDG_CONFIG_HOME XDG_DATA_HOME NO_COLOR\n"
    "HOME=$(mktemp -d) && export HOME && cd \"$HOME\" || exit\n"
    "trap 'rm -rf \"$HOME\"' EXIT\n"
    "sh -c \"$1\" </dev/null\n";

/* Reads a file into *text, in place of what was there, and closes it. */
static const char *take_text(FILE *file, char **text)
{
    ck_assert_int_eq(fseek(file, 0, SEEK_END), 0);
    const size_t size = (size_t)ftell(file);
    free(*text);
    *text = calloc(size + 1, 1);
    rewind(file);
    ck_assert(*text && fread(*text, 1, size, file) == size);
    fclose(file);
    return *text;
}

run_result run_shell(const char *format, ...)
{
    static char *out_text, *err_text;
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    ck_assert_int_lt(length, sizeof line);

    FILE *out = tmpfile(), *err = tmpfile();
    ck_assert(out && err);
    const pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execlp("sh", "sh", "-c", wrapper, "sh", line, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && WIFEXITED(status));
    return (run_result){WEXITSTATUS(status), take_text(out, &out_text), take_text(err, &err_text)};
}

const char *run_output(run_result result)
{
    ck_assert_msg(result.status == 0 && !*result.err, "status %d: %.1000s", result.status,
                  result.err);
    return result.out;
}

void run_assert_refused(run_result result, const char *start)
{
    ck_assert_msg(strncmp(result.err, start, strlen(start)) == 0, "wanted '%s', got '%.1000s'",
                  start, result.err);
    ck_assert_str_eq(result.err + strcspn(result.err, "\n"), "\n");
    ck_assert_str_eq(result.out, "");
    ck_assert_int_eq(result.status, 2);
}
