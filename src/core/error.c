#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

bool meiro_fail(meiro_error *error, size_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    error->line = line;
    error->cancelled = false;
    return false;
}

bool meiro_fail_memory(meiro_error *error)
{
    return meiro_fail(error, 0, "out of memory");
}

bool meiro_progress_report(const meiro_progress *progress, const char *task, uint64_t done,
                           uint64_t total, meiro_error *error)
{
    if (!progress || progress->report(progress->context, task, done, total))
        return true;
    meiro_fail(error, 0, "cancelled");
    error->cancelled = true;
    return false;
}
